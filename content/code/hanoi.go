package main

import (
	"fmt"
	"log"
	"os"
	"strconv"
)

func hanoi(n uint64, start, goal, spare string) {
	if n == 0 {
		return
	}
	hanoi(n-1, start, spare, goal)
	fmt.Printf("%d: %s -> %s\n", n, start, goal)
	hanoi(n-1, spare, goal, start)
}

func main() {
	n, err := strconv.ParseUint(os.Args[1], 10, 64)
	if err != nil {
		log.Fatal(err)
	}
	hanoi(n, "A", "C", "B")
}
