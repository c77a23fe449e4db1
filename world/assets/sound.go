package assets

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ttyrant/components"
)

// Sound is one effect, or an instrument for music: a recording, synthesised
// layers, or both mixed.
type Sound struct {
	ID string `key:"-"`
	// File is a WAV (PCM or float, not compressed) or Ogg Vorbis file of at most 10 seconds.
	File File
	// Layers are synthesised and mixed, such as a crack, a body and a tail. At most 16.
	Layers []Layer
	// Caption is shown, with a direction, to players who have captions on.
	Caption string
	// Volume is how loud it plays. Every sound is first brought to the same loudness.
	Volume float32 `default:"1" max:"2"`
	// Vary is how many semitones each playing may stray up or down.
	Vary float32 `max:"12"`
	// Drive distorts the mix: 1 thickens it, 10 tears it.
	Drive float32 `max:"50"`
	// Echo is the delay between repeats in seconds, and the share that each keeps.
	Echo [2]float32 `max:"0.9"`
	// Room is how much reverberation follows, from none to a cavern.
	Room float32 `max:"1"`
	// Loop is the length in seconds of a sound that repeats as an ambience. What rings on past it is mixed into its start.
	Loop float32 `max:"10"`
	// Footstep is the sound of a step on a floor that has this one as its ambience.
	Footstep components.SoundID
}

// Layer is one synthesised part of a sound. A list of frequencies is a path,
// which glides through its points over the layer's length.
type Layer struct {
	// Wave is the raw material.
	Wave Wave
	// Level is the layer's peak beside the other layers'.
	Level float32 `default:"1" max:"10"`
	// At lists the seconds at which the layer is struck. Without it, once at the start.
	At []float32 `max:"5"`
	// Notes shifts each strike by semitones. The list repeats.
	Notes []float32 `min:"-48" max:"48"`
	// Attack is the seconds that it takes to swell.
	Attack float32 `max:"5"`
	// Hold is the seconds that it stays at full level.
	Hold float32 `max:"5"`
	// Decay is the seconds that it takes to die away.
	Decay float32 `default:"0.1" max:"5"`
	// Pitch is a path in hertz; for crackle, in sparks a second. Without it, 220.
	Pitch []float32 `min:"1" max:"14000"`
	// Chord sounds several pitches at once, in semitones from Pitch. Fractions give a chorus.
	Chord []float32 `min:"-48" max:"48"`
	// Vibrato is a wobble of the pitch: times a second, and semitones.
	Vibrato [2]float32 `max:"500"`
	// Tremolo chops the level: times a second, and depth from 0 to 1.
	Tremolo [2]float32 `max:"500"`
	// FM bends the wave with a second one: the ratio of their pitches, and the strength.
	FM [2]float32 `key:"fm" max:"50"`
	// Rough makes each cycle stray in pitch and level, as in a growl.
	Rough float32 `max:"1"`
	// Vowels is a path through a, e, i, o and u, which gives the layer a mouth.
	Vowels string
	// Throat is the size of that mouth: 1 is a man's, 2 a giant's.
	Throat float32 `default:"1" min:"0.3" max:"4"`
	// Drive distorts the wave before the filters below.
	Drive float32 `max:"50"`
	// Low is a path in hertz: only what is lower passes.
	Low []float32 `min:"1" max:"14000"`
	// High is a path in hertz: only what is higher passes.
	High []float32 `min:"1" max:"14000"`
	// Band is a path in hertz: only what is near it passes.
	Band []float32 `min:"1" max:"14000"`
	// Ring is how sharply the filters resonate: 0.7 not at all, 20 whistles.
	Ring float32 `default:"0.7" min:"0.3" max:"50"`
}

// Vowels are the letters of Layer.Vowels.
const Vowels = "aeiou"

// Limits that keep synthesis quick whatever a mod asks for.
const (
	maxLayers  = 16
	maxStrikes = 16
	maxChord   = 6
	maxTracks  = 24
	// MaxSoundSeconds is the length of the longest Sound.
	MaxSoundSeconds = 10
	maxLayerSeconds = 60 // all strikes of all layers, end to end
)

// Validate reports what the keys' own ranges cannot.
func (s Sound) Validate() error {
	switch {
	case s.File.Path == "" && len(s.Layers) == 0:
		return errors.New("a sound needs a file or layers")
	case len(s.Layers) > maxLayers:
		return fmt.Errorf("a sound has at most %d layers", maxLayers)
	}
	var total float32
	for _, l := range s.Layers {
		total += l.Seconds() * float32(max(1, len(l.At)))
	}
	if total > maxLayerSeconds {
		return fmt.Errorf("the layers' strikes add up to %.0f seconds, and the most is %d", total, maxLayerSeconds)
	}
	return nil
}

// Seconds is the length of one strike.
func (l Layer) Seconds() float32 { return l.Attack + l.Hold + l.Decay }

// End is the second at which the last strike has died away.
func (l Layer) End() float32 {
	if len(l.At) == 0 {
		return l.Seconds()
	}
	return slices.Max(l.At) + l.Seconds()
}

// Validate reports what the keys' own ranges cannot.
func (l Layer) Validate() error {
	switch {
	case len(l.At) > maxStrikes:
		return fmt.Errorf("at lists at most %d strikes", maxStrikes)
	case len(l.Chord) > maxChord:
		return fmt.Errorf("a chord has at most %d notes", maxChord)
	case l.End() > MaxSoundSeconds:
		return fmt.Errorf("the layer ends after %.1f seconds, and a sound lasts at most %d", l.End(), MaxSoundSeconds)
	case l.Tremolo[1] > 1:
		return errors.New("a tremolo's depth is at most 1")
	}
	return only("vowels", l.Vowels, Vowels, "a, e, i, o and u")
}

// Wave is the raw material of a Layer.
type Wave uint8

// The waves. Noise hisses, Rumble is its deep cousin, Crackle is sparse sparks,
// Metal clangs with partials that are out of tune, and Pluck is a string.
const (
	Noise Wave = iota
	Rumble
	Crackle
	Sine
	Triangle
	Saw
	Square
	Metal
	Pluck
)

// Choices lists the words that name each Wave.
func (Wave) Choices() []string {
	return []string{"noise", "rumble", "crackle", "sine", "triangle", "saw", "square", "metal", "pluck"}
}

// Music is a theme's piece: a recording or a score.
type Music struct {
	ID string `key:"-"`
	// File is a WAV or Ogg Vorbis file, played in a loop in place of the tracks, and louder in a fight.
	File File
	// Volume is how loud it plays.
	Volume float32 `default:"1" max:"2"`
	// Tempo is in beats a minute. A bar has four beats.
	Tempo float32 `default:"120" min:"30" max:"300"`
	// Key shifts every tuned track by semitones.
	Key int `min:"-24" max:"24"`
	// Scale lists the semitones of one octave's notes. Without it, natural minor.
	Scale []int `max:"11"`
	// Chords gives, for each bar, the steps up the scale by which tracks that follow it move. The list repeats.
	Chords []int `min:"-14" max:"14"`
	// Tracks play together, each in its own loop. At most 24.
	Tracks []Track
}

// Validate reports what the keys' own ranges cannot.
func (m Music) Validate() error {
	switch {
	case m.File.Path == "" && len(m.Tracks) == 0:
		return errors.New("music needs a file or tracks")
	case len(m.Tracks) > maxTracks:
		return fmt.Errorf("music has at most %d tracks", maxTracks)
	}
	return nil
}

// Track is one instrument's part in a score.
type Track struct {
	// Sound is the instrument. Note 0 plays it at its own pitch.
	Sound components.SoundID `required:"true"`
	// Steps is the loop, a character a step: "." rests, 0 to 9 and a to f are notes up the scale,
	// and x is a drum hit, o a soft one. Spaces are ignored.
	Steps string `required:"true"`
	// Step is the length of a step in sixteenths of a bar.
	Step int `default:"1" min:"1" max:"64"`
	// Bars is a loop with a character a bar: x plays and "." rests. Without it, every bar plays.
	Bars string
	// When is the mood in which the track is heard.
	When Mood
	// Follow moves the notes with the piece's chords.
	Follow bool
	// Octave shifts the notes.
	Octave int `min:"-3" max:"3"`
	// Level is how loud the track is.
	Level float32 `default:"1" max:"2"`
	// Pan places it from -1, left, to 1, right.
	Pan float32 `min:"-1" max:"1"`
	// Echo is the share sent to an echo that bounces between the ears in time with the beat.
	Echo float32 `max:"1"`
}

// Notes are the characters of Track.Steps that name a note, from the lowest.
const Notes = "0123456789abcdef"

// Validate reports what the keys' own ranges cannot.
func (t Track) Validate() error {
	if err := only("steps", t.Steps, Notes+"xo.", `0 to 9, a to f, x, o and "."`); err != nil {
		return err
	}
	return only("bars", t.Bars, "x.", `x and "."`)
}

// Mood says at which level of danger a Track is heard.
type Mood uint8

// The moods. Calm fades as Fight comes in, and Peak joins in the worst of it.
const (
	Always Mood = iota
	Calm
	Fight
	Peak
)

// Choices lists the words that name each Mood.
func (Mood) Choices() []string { return []string{"always", "calm", "fight", "peak"} }

// Pattern returns the characters of Steps, Bars or Vowels that count: lower case, without spaces.
func Pattern(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(text), ""))
}

func only(key, text, allowed, inWords string) error {
	for _, r := range Pattern(text) {
		if !strings.ContainsRune(allowed, r) {
			return fmt.Errorf("%s has %q, but takes only %s", key, r, inWords)
		}
	}
	return nil
}
