// Command flow prints the results of every kind of control flow that postlink rewrites.
package main

import "runtime"

// tangled has a loop with two ways in.
//
//go:noinline
func tangled(n int, step func(int) int) (sum int) {
	if n%2 == 0 {
		goto even
	}
odd:
	sum = sum*3 + step(n)
	if n--; n < 0 {
		return sum
	}
even:
	sum ^= n
	if n--; n >= 0 {
		goto odd
	}
	return sum
}

// deep grows the stack from inside nested loops.
func deep(depth int) (sum int) {
	var pad [64]int
	for i := range 3 {
		for j := range 4 {
			if pad[i+j] += depth; depth > 0 && i == 1 && j == 2 {
				sum += deep(depth - 1)
			}
		}
	}
	return sum + pad[depth%6]
}

func recovered(values []int, at int, p *int) (result int) {
	for i := range 3 {
		defer func() {
			if result = result*10 + i; recover() != nil {
				result += 7
			}
		}()
	}
	return values[at] + *p
}

func recoveredOnce(divisor int) (result int) {
	defer func() {
		if recover() != nil {
			result = -1
		}
	}()
	return 100 / divisor
}

// exchange is suspended and resumed inside nested loops.
func exchange() (sum int) {
	numbers, done := make(chan []int), make(chan bool)
	go func() {
		for i := range 20 {
			for j := range i {
				numbers <- append(make([]int, 1000), i*j)
			}
			runtime.GC()
		}
		close(done)
	}()
	for {
		select {
		case n := <-numbers:
			sum = sum*31%1000003 + n[1000]
		case <-done:
			return sum
		}
	}
}

// caller reads the stack as a trace does.
//
//go:noinline
func caller() string {
	pc, _, _, _ := runtime.Caller(1)
	runtime.Stack(make([]byte, 4096), true)
	return runtime.FuncForPC(pc).Name()
}

func main() {
	println(caller())
	for n := range 12 {
		println(tangled(n, func(n int) int { runtime.Gosched(); return n * n }))
	}
	one := 1
	println(recovered([]int{5}, 0, &one), recovered(nil, 3, &one), recovered([]int{5}, 0, nil))
	println(recoveredOnce(0), recoveredOnce(7), deep(3000), exchange())
}
