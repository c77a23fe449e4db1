package host

import (
	"cmp"
	"path/filepath"

	"ttyrant/app/record"
)

// recording is how a Host's games are recorded: to the file that was asked for, or else automatically, if that is on.
type recording struct {
	recorder    *record.Recorder
	automatic   *record.Automatic
	automaticOn bool
	// failed is set once an error has been reported.
	failed bool
}

func (r *recording) close() error {
	r.automatic.End()
	<-r.automatic.Finished()
	if r.recorder == nil {
		return nil
	}
	return r.recorder.Close()
}

// Record writes this game and all later ones to a recorder, which [Host.Close] finishes.
func (h *Host) Record(recorder *record.Recorder) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.recording.automatic.End()
	h.recording.recorder = recorder
	h.startRecording()
}

// RecordAutomatically sets whether each level that a player plays goes to [Host.Recordings].
// A visitor's never does, so that strangers cannot fill the disk.
func (h *Host) RecordAutomatically(on bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	on = on && !h.config.Visitor && !h.config.Scripted
	if on == h.recording.automaticOn {
		return
	}
	h.recording.automaticOn = on
	if h.recording.recorder == nil {
		h.startRecording()
	}
}

// startRecording follows the game that the Host has now, if any.
func (h *Host) startRecording() {
	r := &h.recording
	switch {
	case r.recorder != nil && h.game != nil:
		h.config.Index.Remember(h.game.Pack().Mods)
		r.recorder.Follow(h.game)
	case r.automaticOn && h.keepsProgress():
		r.automatic.Follow(h.game)
	default:
		r.automatic.End()
	}
}

// checkRecorder reports, once, that a recording has stopped.
func (h *Host) checkRecorder() {
	r := &h.recording
	err := r.automatic.Problem()
	if r.recorder != nil {
		err = cmp.Or(r.recorder.Err(), err)
	}
	if err != nil && !r.failed {
		r.failed = true
		h.report(err)
	}
}

func (h *Host) recordings() record.Folder {
	return record.Folder{Dir: filepath.Join(h.storage.dir, record.FolderName)}
}

// Recordings returns the folder of recordings, once those that have ended are in it.
func (h *Host) Recordings() record.Folder {
	h.mu.Lock()
	finished := h.recording.automatic.Finished()
	h.mu.Unlock()
	<-finished
	return h.recordings()
}
