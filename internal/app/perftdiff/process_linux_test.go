package perftdiff

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestNoProcessIsLeftBehind(t *testing.T) {
	_, err := find(t, faulty(t, "hang-with-child", UCI), startFEN, 1)
	if err == nil {
		t.Fatal("no error")
	}
	match := regexp.MustCompile(`processes (\d+) and (\d+)`).FindStringSubmatch(err.Error())
	if match == nil {
		t.Fatal(err)
	}
	for _, id := range match[1:] {
		for deadline := time.Now().Add(10 * time.Second); isRunning(id); time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("process %s still runs", id)
			}
		}
	}
}

// isRunning takes a zombie as gone: only its new parent can clear it away.
func isRunning(id string) bool {
	stat, err := os.ReadFile("/proc/" + id + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}
