/** @type {(n: number, start: string, goal: string, spare: string) => void} */
function hanoi(n, start, goal, spare) {
  if (n === 0) return;
  hanoi(n - 1, start, spare, goal);
  console.log(`${n}: ${start} -> ${goal}`);
  hanoi(n - 1, spare, goal, start);
}

hanoi(Number(process.argv[2]), "A", "C", "B");
