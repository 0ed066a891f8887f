package memory

import (
	"testing"
	"testing/fstest"
)

func TestTheTightestLimitCounts(t *testing.T) {
	tests := []struct {
		name  string
		files map[string]string
		want  uint64
	}{
		{"no group", nil, 8192},
		{"unlimited group", map[string]string{"proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "max\n"}, 8192},
		{"limited address space", map[string]string{
			"proc/self/limits": "Max address space   5000   unlimited   bytes\n",
			"proc/self/status": "VmSize:\t   2 kB\n",
		}, 2952},
		{"limited parent group", map[string]string{
			"proc/self/cgroup":             "0::/a/b\n",
			"sys/fs/cgroup/a/b/memory.max": "max\n",
			"sys/fs/cgroup/a/memory.max":   "5000\n",
			"sys/fs/cgroup/a/memory.stat":  "anon 1000\nfile 3000\n",
		}, 4000},
		{"version 1 group", map[string]string{
			"proc/self/cgroup":                           "4:memory:/docker/x\n",
			"sys/fs/cgroup/memory/memory.limit_in_bytes": "3000\n",
		}, 3000},
	}
	for _, tc := range tests {
		root := fstest.MapFS{"proc/meminfo": {Data: []byte("MemTotal: 16 kB\nMemAvailable:    8 kB\n")}}
		for name, text := range tc.files {
			root[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := availableIn(root); got != tc.want {
			t.Errorf("%s: %d bytes, want %d", tc.name, got, tc.want)
		}
	}
}
