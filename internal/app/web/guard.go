package web

import (
	"net/http"
	"net/url"
)

// guarded keeps other sites out. Any of them can have a browser send requests to
// loopback: they then bear that site's Origin, or with DNS rebinding its Host.
func guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := (&url.URL{Host: r.Host}).Hostname() // any port, as a tunnel has its own
		switch origin := r.Header.Get("Origin"); {
		case name != "127.0.0.1" && name != "localhost":
			http.Error(w, "the Host must be 127.0.0.1 or localhost", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "requests from other sites are refused", http.StatusForbidden)
		case r.ContentLength != 0:
			http.Error(w, "no request here has a body", http.StatusRequestEntityTooLarge)
		default:
			w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'") // index.html has the rest
			w.Header().Set("X-Content-Type-Options", "nosniff")
			w.Header().Set("Cache-Control", "no-cache")
			next.ServeHTTP(w, r)
		}
	})
}
