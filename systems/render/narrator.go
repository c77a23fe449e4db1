package render

import (
	"slices"
	"unicode/utf8"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Narrator airs the level's broadcasts in turn, keeps track of its hints, and starts its messages' effects and music.
type Narrator struct {
	narrators ecs.Filter[c.Narration]
	narration ecs.Write[c.Narration]
	clock     *c.Clock
	terrain   *grid.Terrain
	post      *shared.Post
}

// Update implements ecs.System.
func (s *Narrator) Update() {
	for q := s.narrators.Query(); q.Next(); {
		told := s.narration.At(q)
		if s.post.Collect() {
			s.hear(told)
			s.markHints(told)
		}
		s.moveOn(told)
	}
}

func (s *Narrator) hear(told *c.Narration) {
	for i := range s.terrain.Messages {
		message, number := &s.terrain.Messages[i], int32(i+1)
		if _, cued := s.post.Cued(message.OnSignal); !cued {
			continue
		}
		if message.Music != 0 {
			told.Music = message.Music
		}
		told.FullLight = told.FullLight || message.FullLight
		if message.Effect == c.Corrupt {
			told.CorruptUntil = max(told.CorruptUntil, s.clock.After(message.Seconds))
		}
		aired := message.Speaker != ""
		if message.Effect == c.Crash {
			aired = message.Text != "" && (told.Crash != 0 || readingTime(message.Text) > message.Seconds)
			if told.Crash == 0 {
				told.Crash, told.CrashedAt = number, s.clock.Now
			}
		}
		if aired {
			s.queue(told, number)
		}
	}
}

func (s *Narrator) markHints(told *c.Narration) {
	for i, hint := range s.terrain.Hints {
		if _, cued := s.post.Cued(hint.OnSignal); cued {
			told.CuedHints |= 1 << i
		}
		if s.post.Heard(hint.Until) {
			told.EndedHints |= 1 << i
		}
	}
}

func (s *Narrator) queue(told *c.Narration, number int32) {
	free := slices.Index(told.Broadcasts[:], 0)
	if free < 0 || slices.Contains(told.Broadcasts[:], number) {
		return
	}
	told.Broadcasts[free] = number
	if free == 0 {
		told.OnAirAt = s.clock.Now
	}
}

// moveOn ends what has had its time. A broadcast that a crash has hidden begins again after it.
func (s *Narrator) moveOn(told *c.Narration) {
	if told.Crash != 0 {
		told.OnAirAt = s.clock.Now
		if !s.clock.Before(told.CrashedAt + s.terrain.Messages[told.Crash-1].Seconds) {
			told.Crash = 0
		}
	}
	onAir := told.Broadcasts[0]
	if onAir != 0 && !s.clock.Before(told.OnAirAt+airTime(s.terrain.Messages[onAir-1].Text)) {
		copy(told.Broadcasts[:], told.Broadcasts[1:])
		told.Broadcasts[c.MostBroadcasts-1] = 0
		told.OnAirAt = s.clock.Now
	}
}

// readingTime is long enough to read a text, with nothing else to do.
func readingTime(text string) c.Ticks {
	const ticksALetter = 4
	return c.Ticks(ticksALetter * utf8.RuneCountInString(text))
}

// airTime is long enough in the middle of a fight.
func airTime(text string) c.Ticks { return 2*c.TicksPerSecond + readingTime(text) }

// Restore implements plugin.Restorer.
func (s *Narrator) Restore() (err error) {
	unknown := func(number int32) bool { return uint(number) > uint(len(s.terrain.Messages)) }
	for q := s.narrators.Query(); q.Next(); {
		if told := s.narration.At(q); unknown(told.Crash) || slices.ContainsFunc(told.Broadcasts[:], unknown) {
			err = ecs.ErrDamaged
		}
	}
	return err
}
