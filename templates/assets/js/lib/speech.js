/** Reads aloud in the page's language, with a voice on the device. Any other would send the words to a server. */

function localVoice() {
  const { lang } = document.documentElement;
  /** @param {string} tag */
  const languageOf = (tag) => tag.split(/[-_]/)[0];
  const voices = (self.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && languageOf(voice.lang) === languageOf(lang),
  );
  return voices.find((voice) => voice.lang === lang) ?? voices.find((voice) => voice.default) ?? voices[0];
}

/** Cuts short what was being said. @param {string} text Empty for silence. @returns {boolean} Whether there is a voice. */
export function speak(text) {
  const voice = localVoice();
  if (!voice) return false;
  speechSynthesis.cancel();
  if (text)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  return true;
}
