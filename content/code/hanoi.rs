fn hanoi(n: u32, start: char, goal: char, spare: char) {
    if n == 0 {
        return;
    }
    hanoi(n - 1, start, spare, goal);
    println!("{n}: {start} -> {goal}");
    hanoi(n - 1, spare, goal, start);
}

fn main() {
    let argument = std::env::args().nth(1).unwrap();
    hanoi(argument.parse().unwrap(), 'A', 'C', 'B');
}
