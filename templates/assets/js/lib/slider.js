/** A slider that a finger does not move when it only wants to scroll. */

/** How many pixels a finger strays in a tap, and half the width of the slider's knob. */
const SLACK = 8;

/** @param {HTMLInputElement} slider @param {(value: number) => void} choose @param {() => void} draw Puts the knob where it belongs. */
export function attachSlider(slider, choose, draw) {
  /** Where a finger came down, until it is lifted. @type {{x: number, y: number, slides?: boolean} | null} */
  let touch = null;

  /** @param {PointerEvent} event */
  function follow({ clientX, clientY, type }) {
    if (!touch) return;
    const [across, down] = [Math.abs(clientX - touch.x), Math.abs(clientY - touch.y)];
    touch.slides ||= across > Math.max(SLACK, down);
    if (touch.slides || (type === "pointerup" && down <= SLACK)) {
      const { left, width } = slider.getBoundingClientRect();
      const share = Math.max(0, Math.min((clientX - left - SLACK) / (width - 2 * SLACK), 1));
      choose(+slider.min + Math.round(share * (+slider.max - +slider.min)));
    }
  }

  // The browser moves the knob before it knows which way a finger goes, so under one it is put back.
  slider.oninput = () => (touch ? draw() : choose(+slider.value));
  slider.onpointerdown = ({ pointerType, clientX: x, clientY: y }) => {
    touch = pointerType === "touch" ? { x, y } : null;
  };
  slider.onpointermove = slider.onpointerup = follow;
  for (const type of ["touchend", "touchcancel"])
    slider.addEventListener(type, () => {
      touch = null;
      draw();
    });
}
