import json
import random

import pytest

from generator.puzzle import Solution
from tests.oracle import distances, neighbours, positions

WALK_EVERY_PAIR = """({Solution}, text) => {
    const {distances, edges} = JSON.parse(text), wrong = [];
    let pairs = 0;
    for (const start in distances) for (const [goal, distance] of Object.entries(distances[start])) {
        const solution = new Solution(start, goal), moves = [...solution.moves()];
        let position = start, isRight = solution.length === BigInt(distance) && moves.length === distance;
        moves.forEach(({disk, source, target}, index) => {
            const number = BigInt(index + 1), move = solution.moveAt(number);
            position = edges[position]?.[disk + source + target];
            isRight &&= solution.positionAt(number) === position;
            isRight &&= move.disk === disk && move.target === target;
            const nextLarger = moves.slice(index).find((later) => later.disk > disk);
            isRight &&= solution.clearsFor(number) === (nextLarger?.disk ?? 0);
        });
        if (!isRight || position !== goal) wrong.push([start, goal]);
        pairs++;
    }
    return [pairs, wrong.slice(0, 5)];
}"""

LOOK_UP = """({Solution}, cases) => cases.map(([start, goal, number]) => {
    const solution = new Solution(start, goal), {disk, source, target} = solution.moveAt(BigInt(number));
    return [`${solution.length}`, `${disk}:${source}${target}`, solution.positionAt(BigInt(number))];
})"""


@pytest.mark.parametrize("disks", range(1, 6))
def test_every_pair_agrees_with_breadth_first_search(with_module, disks):
    search = {
        "distances": {start: distances(start) for start in positions(disks)},
        "edges": {
            start: {"".join(map(str, move)): end for move, end in neighbours(start).items()}
            for start in positions(disks)
        },
    }
    assert with_module("puzzle/solution.js", WALK_EVERY_PAIR, json.dumps(search)) == [9**disks, []]


def test_64_disks_agree_with_python(with_module):
    chance = random.Random(1883)
    cases, expected = [], []
    for _ in range(500):
        start, goal = ("".join(chance.choices("ABC", k=64)) for _ in range(2))
        solution = Solution(start, goal)
        number = chance.choice([1, solution.length, chance.randint(1, solution.length)])
        cases.append([start, goal, str(number)])
        expected.append([str(solution.length), str(solution.move_at(number)), solution.position_at(number)])
    assert with_module("puzzle/solution.js", LOOK_UP, cases) == expected
