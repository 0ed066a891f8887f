package uci

import "fmt"

func (s *session) clearHash() {
	s.engine.ClearHash()
	s.rescorer.ClearHash()
}

func (s *session) saveHash() {
	if !s.hasHashFile() || !hasFiles {
		return
	}
	saved, err := s.engine.SaveHash(s.settings.hashFile)
	if err != nil {
		s.warn("nothing is saved: %v", err)
		return
	}
	s.send(infoString(fmt.Sprintf("saved %d positions in %s", saved, s.settings.hashFile)))
}

func (s *session) loadHash() {
	if !s.hasHashFile() || !hasFiles {
		return
	}
	loaded, dropped, err := s.engine.LoadHash(s.settings.hashFile)
	if err != nil {
		s.warn("nothing is loaded: %v", err)
		return
	}
	s.send(infoString(fmt.Sprintf("loaded %d positions from %s", loaded, s.settings.hashFile)))
	if dropped > 0 {
		s.warn("%d shallower ones did not fit; raise Hash, and load the file again", dropped)
	}
}

func (s *session) hasHashFile() bool {
	if !hasFiles {
		s.warn("%v", errNoFiles)
	} else if s.settings.hashFile == "" {
		s.warn("set the option Hash File first")
	}
	return s.settings.hashFile != ""
}
