//go:build !amd64

package mimic

var gather, scatter = gatherPortable, scatterPortable
