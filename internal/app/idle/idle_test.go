package idle

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyAValueThatIsLeftTooLongIsFreed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var slot Slot[int]
		var freed []int
		for i, tc := range []struct {
			keep, wait time.Duration
			want       int
		}{{Briefly, Briefly - 1, 1}, {Briefly, Briefly - 1, 2}, {Briefly, Briefly + 1, 0}, {Forever, time.Hour, 4}} {
			slot.Put(i+1, tc.keep, func(n int) { freed = append(freed, n) })
			time.Sleep(tc.wait)
			if got := slot.Take(); got != tc.want || slot.Take() != 0 {
				t.Errorf("%+v: took %d", tc, got)
			}
		}
		if !slices.Equal(freed, []int{3}) {
			t.Errorf("freed %v", freed)
		}
	})
}
