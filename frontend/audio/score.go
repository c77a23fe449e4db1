package audio

import (
	"slices"
	"strings"

	"ttyrant/frontend/audio/synth"
	"ttyrant/world/assets"
)

const (
	stepsPerBar = 16
	// maxNotes is the number of notes that ring at once. The oldest gives way.
	maxNotes = 48
	// echoSteps is the delay of the music's echo: a dotted quaver, which falls between the beats.
	echoSteps = 3
)

// score plays a piece's tracks, as a tracker does: each note is its instrument's sample at another speed.
type score struct {
	music  *assets.Music
	sounds *bank
	tracks []track
	notes  []note

	step            int     // the next to be played
	stepLength, due float64 // in samples
	echo            [][2]float32
	echoAt          int
}

type track struct {
	*assets.Track
	steps, bars string
	samples     []int16
	ready       bool
}

type note struct {
	voice
	echo float32
}

func newScore(music *assets.Music, sounds *bank) *score {
	s := &score{music: music, sounds: sounds, notes: make([]note, 0, maxNotes)}
	s.stepLength = rate * 60 / float64(music.Tempo) / 4
	s.echo = make([][2]float32, int(echoSteps*s.stepLength))
	for i := range music.Tracks {
		t := &music.Tracks[i]
		s.tracks = append(s.tracks, track{Track: t, steps: assets.Pattern(t.Steps), bars: assets.Pattern(t.Bars)})
	}
	return s
}

// tunedUp reports whether every instrument has been made.
func (s *score) tunedUp() bool {
	all := true
	for i := range s.tracks {
		if t := &s.tracks[i]; !t.ready {
			t.samples, t.ready = s.sounds.get(t.Sound, leisurely)
			all = all && t.ready
		}
	}
	return all
}

func (s *score) mix(out *block, danger float32) {
	if !s.tunedUp() {
		return
	}
	if s.due < blockSize {
		for i := range s.tracks {
			s.strike(&s.tracks[i], danger)
		}
		s.step++
		s.due += s.stepLength
	}
	s.due -= blockSize

	var send block
	for i := len(s.notes) - 1; i >= 0; i-- {
		var alone block
		n := &s.notes[i]
		more := n.mix(&alone)
		ramp(out, &alone, 1, 1)
		if n.echo > 0 {
			ramp(&send, &alone, n.echo, n.echo)
		}
		if !more {
			s.notes = slices.Delete(s.notes, i, i+1)
		}
	}
	s.bounce(out, &send)
}

// bounce is the echo: what is sent returns on the left, then on the right, and so on ever softer.
func (s *score) bounce(out, send *block) {
	const keep, hum = 0.55, 1e-18
	for i := range out {
		old := s.echo[s.echoAt]
		out[i][0] += old[0]
		out[i][1] += old[1]
		s.echo[s.echoAt] = [2]float32{(send[i][0]+send[i][1])/2 + old[1]*keep + hum, old[0] * keep}
		s.echoAt++
		if s.echoAt == len(s.echo) {
			s.echoAt = 0
		}
	}
}

// strike plays what t has at the current step.
func (s *score) strike(t *track, danger float32) {
	bar := s.step / stepsPerBar
	instrument := s.sounds.describe(t.Sound)
	gain := t.Level * presence(t.When, danger)
	if instrument == nil || gain == 0 || t.steps == "" || s.step%t.Step != 0 || t.bars != "" && t.bars[bar%len(t.bars)] == '.' {
		return
	}
	semitones := 12 * t.Octave
	switch mark := t.steps[s.step/t.Step%len(t.steps)]; mark {
	case '.':
		return
	case 'x':
	case 'o':
		gain *= 0.45
	default:
		degree := strings.IndexByte(assets.Notes, mark)
		if chords := s.music.Chords; t.Follow && len(chords) > 0 {
			degree += chords[bar%len(chords)]
		}
		semitones += s.music.Key + pitchOf(degree, s.music.Scale)
	}
	n := note{voice: voice{samples: t.samples, speed: synth.Ratio(float64(semitones))}, echo: t.Echo}
	n.place(gain*instrument.Volume, t.Pan)
	if len(s.notes) == maxNotes {
		s.notes = slices.Delete(s.notes, 0, 1)
	}
	s.notes = append(s.notes, n)
}

// pitchOf converts steps up a scale, or down it, to semitones.
func pitchOf(degree int, scale []int) int {
	if len(scale) == 0 {
		scale = []int{0, 2, 3, 5, 7, 8, 10}
	}
	within := (degree%len(scale) + len(scale)) % len(scale)
	return scale[within] + 12*((degree-within)/len(scale))
}

// presence is how much of a mood's tracks is heard at a level of danger.
func presence(mood assets.Mood, danger float32) float32 {
	rising := func(from, to float32) float32 { return min(1, max(0, (danger-from)/(to-from))) }
	switch mood {
	case assets.Calm:
		return 1 - rising(0.1, 0.35)
	case assets.Fight:
		return rising(0.05, 0.3)
	case assets.Peak:
		return rising(0.55, 0.8)
	default:
		return 1
	}
}
