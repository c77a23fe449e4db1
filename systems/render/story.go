package render

import (
	"cmp"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// Story adds the music, the hint, the broadcast, the screen's effects, the log and word of a checkpoint to a frame.
type Story struct {
	narrators  ecs.Filter[c.Narration]
	narration  ecs.Read[c.Narration]
	checkpoint *c.Checkpoint
	clock      *c.Clock
	terrain    *grid.Terrain
	finder     *logFinder
	frame      *Frame
	screens    *Screens
}

// Update implements ecs.System.
func (s *Story) Update() {
	const checkpointShows = 2 * c.TicksPerSecond
	out := s.frame.Scene
	story := &out.HUD.Story
	out.Music = s.terrain.Music
	for q := s.narrators.Query(); q.Next(); {
		told := s.narration.At(q)
		out.Music = cmp.Or(told.Music, out.Music)
		out.FullLight = told.FullLight
		story.Corrupt = s.clock.Before(told.CorruptUntil)
		out.HUD.Message = cmp.Or(out.HUD.Message, s.hint(told))
		if told.Crash != 0 {
			message := &s.terrain.Messages[told.Crash-1]
			story.Crash = s.speech(message, told.CrashedAt, message.Seconds)
		}
		if onAir := told.Broadcasts[0]; onAir != 0 {
			message := &s.terrain.Messages[onAir-1]
			story.Broadcast = s.speech(message, told.OnAirAt, airTime(message.Text))
		}
	}
	story.Checkpoint = s.checkpoint.Number != 0 && s.clock.Before(s.checkpoint.TakenAt+checkpointShows)
	if open := s.screens.of(s.frame.Viewer).reading; open.log != nil {
		story.Log = scene.Speech{Text: open.log.Text, Age: s.clock.Now - open.since, Lasts: airTime(open.log.Text)}
	} else {
		story.CanRead = s.finder.inReach(s.frame.Viewer) != nil
	}
}

func (s *Story) speech(message *grid.Message, since, lasts c.Ticks) scene.Speech {
	return scene.Speech{
		Speaker: message.Speaker, Text: message.Text, Shaken: message.Effect == c.Corrupt,
		Age: max(s.clock.Now-since, 0), Lasts: lasts,
	}
}

// hint returns the last of the level's hints that has been cued and has not ended, or "".
func (s *Story) hint(told *c.Narration) string {
	standing := told.CuedHints &^ told.EndedHints
	for i, hint := range slices.Backward(s.terrain.Hints) {
		if standing&(1<<i) != 0 {
			return hint.Text
		}
	}
	return ""
}
