// Package audio plays sound cues and music.
//
// The game's goroutine only queues: a cue, a [State] or a library. A second
// goroutine mixes and feeds the output, and a third makes each sound the first
// time that it is wanted (package synth). The output is open only while there
// may be something to hear, and a missing or lost one means silence and nothing else.
package audio

import (
	"context"
	"time"

	"ttyrant/components"
	"ttyrant/frontend/audio/synth"
	"ttyrant/internal/crash"
	"ttyrant/world/assets"
	"ttyrant/world/scene"
)

const rate = synth.Rate

// State is what the game wants heard, beside its cues.
type State struct {
	// Music is the piece to play, or 0.
	Music components.MusicID
	// Danger, from 0 to 1, brings in the music's fight tracks. The player smooths it.
	Danger float32
	// Heartbeat is a sound to repeat, or 0.
	Heartbeat components.SoundID
	// Ambience is the sounds to loop, as Listener hears them.
	Ambience scene.Ambience
	Listener scene.Camera
	// Paused holds the music and ends the world's sounds. Menus are still heard.
	Paused bool
	Muted  bool
	// EffectsVolume and MusicVolume go from 0 to 1, in steps that sound even.
	EffectsVolume, MusicVolume float32
}

func (s *State) menuGain() float32  { return gain(s.EffectsVolume, s.Muted) * effectsLevel }
func (s *State) worldGain() float32 { return gain(s.EffectsVolume, s.Muted || s.Paused) * effectsLevel }
func (s *State) musicGain() float32 { return gain(s.MusicVolume, s.Muted || s.Paused) * musicLevel }
func (s *State) live() bool         { return s.worldGain() > 0 || s.Music != 0 && s.musicGain() > 0 }

func gain(volume float32, off bool) float32 {
	if off {
		return 0
	}
	return volume * volume
}

// Player is the game's handle on sound. Its methods are for one goroutine, and all but Close return at once.
type Player struct {
	state    State
	library  *assets.Library
	inbox    inbox
	problems <-chan error
	stop     context.CancelFunc
	done     chan struct{}
}

// inbox carries everything from the game's goroutine to the mixer's.
type inbox struct {
	// latest holds the newest settings, if the mixer has not taken them yet.
	latest chan settings
	// The listener's own sounds have a queue that a crowd of monsters cannot fill.
	menu, own, placed chan cue
	// wake is signalled with new settings and menu sounds, the only things that can end a silence.
	wake chan struct{}
}

type settings struct {
	state   State
	library *assets.Library
}

// New returns a Player for the system's output. It opens nothing until Set gives it a volume.
func New(library *assets.Library) *Player { return NewOn(library, systemOutput()) }

// NewOn returns a Player that calls open whenever it needs an output. The context ends when the Player closes.
func NewOn(library *assets.Library, open func(context.Context) (Output, error)) *Player {
	ctx, stop := context.WithCancel(context.Background())
	p := &Player{library: library, stop: stop, done: make(chan struct{}), inbox: inbox{
		latest: make(chan settings, 1), wake: make(chan struct{}, 1),
		menu: make(chan cue, 8), own: make(chan cue, maxVoices), placed: make(chan cue, 8*maxVoices),
	}}
	shop := newWorkshop()
	p.problems = shop.problems
	f := &feed{inbox: p.inbox, closed: ctx.Done(), used: blockSize}
	f.mixer = mixer{sounds: newBank(library, shop), world: newEffects(), menu: newEffects()}
	crash.Go(func() { shop.run(ctx) })
	crash.Go(func() {
		defer close(p.done)
		f.run(ctx, open)
	})
	return p
}

// Set changes the state. It costs a comparison when nothing has changed.
func (p *Player) Set(s State) {
	if s.worldGain() == 0 || s.Ambience == (scene.Ambience{}) {
		s.Ambience, s.Listener = scene.Ambience{}, scene.Camera{} // so that walking wakes no mixer for nothing
	}
	if s != p.state {
		p.state = s
		p.publish()
	}
}

// SetLibrary changes what sound and music ids mean, after content has been reloaded.
func (p *Player) SetLibrary(library *assets.Library) {
	if library != p.library {
		p.library = library
		p.publish()
	}
}

func (p *Player) publish() {
	select {
	case <-p.inbox.latest:
	default:
	}
	p.inbox.latest <- settings{p.state, p.library}
	offer(p.inbox.wake, struct{}{})
}

// Play queues a cue as the listener hears it now. A full queue drops it.
func (p *Player) Play(c scene.Cue, listener *scene.Camera) {
	if c.Sound == 0 || p.state.worldGain() == 0 {
		return
	}
	heard := heardBy(listener, c)
	switch {
	case !c.Placed:
		offer(p.inbox.own, heard)
	case heard.ahead*heard.ahead+heard.right*heard.right < Earshot*Earshot:
		offer(p.inbox.placed, heard)
	}
}

// PlayUI plays a sound in the centre, also while the game is paused.
func (p *Player) PlayUI(sound components.SoundID) {
	if p.state.menuGain() > 0 {
		offer(p.inbox.menu, cue{sound: sound, gain: 1})
		offer(p.inbox.wake, struct{}{})
	}
}

// Problems delivers the reason for each recording that was wanted and could not be decoded.
func (p *Player) Problems() <-chan error { return p.problems }

// Close ends all sound and releases the output.
func (p *Player) Close() {
	p.stop()
	select {
	case <-p.done:
	case <-time.After(time.Second): // a driver that hangs must not keep the game from ending
	}
}
