// Package face is package game as the page sees it: requests and messages in
// JSON, which page/protocol.js describes. It knows nothing of how they travel, so
// the server and the Worker both run it.
package face

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"tabiya/internal/app/game"
)

const (
	maxFileBytes = 4 << 20
	// MaxRequestBytes has room for a file in base64.
	MaxRequestBytes = maxFileBytes * 3 / 2
	// backlog is how many requests may wait behind a slow one, such as a hint.
	backlog = 16
)

// Link carries one tab's requests and messages.
type Link struct {
	// Receive fails when the tab is gone or the context ends.
	Receive func(context.Context) ([]byte, error)
	// Send is called from several goroutines.
	Send func([]byte)
}

// Host begins a session for each tab. It is safe for concurrent use.
type Host struct {
	mu     sync.Mutex
	config game.Config
}

// NewHost returns a host whose first new tab gets config's Start or Record.
func NewHost(config game.Config) *Host {
	config.Paced = true
	return &Host{config: config}
}

// Serve runs a session until the link fails or the context ends. By then its
// searches have stopped, and its game is saved.
func (h *Host) Serve(ctx context.Context, link Link) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &session{host: h, link: link}
	requests := make(chan request, backlog)
	go func() {
		defer cancel()
		for {
			data, err := link.Receive(ctx)
			if err != nil {
				return
			}
			var r request
			if err := json.Unmarshal(data, &r); err != nil {
				s.refuse(0, fmt.Errorf("the request cannot be read: %w", err))
				continue
			}
			select {
			case requests <- r:
			case <-ctx.Done():
			}
		}
	}()
	s.run(ctx, requests)
}

// configure returns how a tab's session begins. What is wrong in its address is
// left out, and returned as the error.
func (h *Host) configure(r *request) (game.Config, error) {
	h.mu.Lock()
	config := h.config
	if config.Bookmark = r.Bookmark; r.Bookmark == nil {
		h.config.Start, h.config.Record = nil, nil
	} else {
		config.Start, config.Record = nil, nil
	}
	h.mu.Unlock()

	terms, err := r.terms(config.Terms)
	config.Terms = terms
	if r.FEN != "" && config.Start == nil {
		start, _, fenErr := parseFEN(r.FEN)
		if err = errors.Join(err, fenErr); fenErr == nil {
			config.Start, config.Revisited = &start, true
		}
	}
	return config, err
}
