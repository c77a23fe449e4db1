package render

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Messages words this tick's events for each player's message line.
type Messages struct {
	notices ecs.Receive[event.Notice]
	pickups ecs.Receive[event.Pickup]
	sounds  ecs.Send[event.Sound]
	clock   *c.Clock
	rules   *rules.Rules
	terrain *grid.Terrain
	tuning  *rules.Tuning
	players *shared.Players
	post    *shared.Post
	screens *Screens
}

// messageLine is one player's line of text.
type messageLine struct {
	message
	since, until c.Ticks
	// important is set for a text that the name of a pickup must not replace.
	important bool
	// refusal is the notice of the shut door that the text is about, if it is.
	refusal event.Notice
	// waiting holds the level's messages that have yet to be read.
	waiting []message
	// queued holds their texts, so that none waits twice.
	queued map[string]bool
}

// message is a text, and when its cause happened.
type message struct {
	text   string
	sentAt c.Ticks
}

// Update implements ecs.System.
func (s *Messages) Update() {
	if s.post.Collect() {
		s.queue()
	}
	for _, notice := range s.notices.All() {
		switch notice.Kind {
		case event.SecretFound:
			s.show(&s.screens.of(notice.Who).line, "You found a secret!")
		case event.Gathered:
			s.show(&s.screens.of(notice.Who).line, "You were brought to your party.")
		case event.DoorNeedsKey, event.DoorNeedsSignal:
			s.refuse(notice)
		}
	}
	for _, pickup := range s.pickups.All() {
		s.name(pickup)
	}
	for _, player := range s.players.All() {
		line := &s.screens.of(player).line
		if len(line.waiting) > 0 && s.givesWay(line) {
			next := line.waiting[0]
			s.show(line, next.text)
			line.sentAt, line.waiting = next.sentAt, line.waiting[1:]
			delete(line.queued, next.text)
		}
	}
}

// givesWay reports whether a line's text is done with. Newer word cuts it short, as it may be stale by then.
func (s *Messages) givesWay(line *messageLine) bool {
	const glance = 3 * c.TicksPerSecond / 2
	until := line.until
	if newest := line.waiting[len(line.waiting)-1]; newest.sentAt > line.sentAt {
		until = min(until, line.since+glance)
	}
	return !line.important || !s.clock.Before(until)
}

// queue gives every player the level's messages whose cue has come.
func (s *Messages) queue() {
	for _, told := range s.terrain.Messages {
		onTheLine := told.Text != "" && told.Speaker == "" && told.Effect != c.Crash && told.Until == 0
		if _, cued := s.post.Cued(told.OnSignal); !cued || !onTheLine {
			continue
		}
		for _, player := range s.players.All() {
			line := &s.screens.of(player).line
			if !line.queued[told.Text] {
				line.queued[told.Text] = true
				line.waiting = append(line.waiting, message{told.Text, s.clock.Now})
			}
		}
	}
}

// show puts a text on a line, for longer if there is more to read.
func (s *Messages) show(line *messageLine, text string) {
	lasts := max(s.tuning.Feedback.Message, readingTime(text))
	line.message = message{text, s.clock.Now}
	line.since, line.until = s.clock.Now, s.clock.After(lasts)
	line.important, line.refusal = true, event.Notice{}
}

// refuse tells a player why a door stays shut, once for as long as the message shows.
func (s *Messages) refuse(notice event.Notice) {
	line := &s.screens.of(notice.Who).line
	if line.refusal == notice && s.clock.Before(line.until) {
		return
	}
	if notice.Kind == event.DoorNeedsKey {
		s.show(line, "Locked. You need: "+s.rules.Pickups[notice.Key].Name)
	} else {
		s.show(line, "This door opens from elsewhere.")
	}
	line.refusal = notice
	s.sounds.Push(event.Sound{ID: s.tuning.Cues.DoorLocked, Source: notice.Who, Private: true})
}

// name shows briefly what was picked up, unless something important is still being read.
func (s *Messages) name(pickup event.Pickup) {
	line := &s.screens.of(pickup.Player).line
	beingRead := line.important && s.clock.Before(line.until-c.TicksPerSecond)
	startingGear := s.clock.Now == 0
	if pickup.Collected || beingRead || startingGear {
		return
	}
	line.text = cmp.Or(s.rules.Weapons[pickup.Kind.Weapon].Name, s.rules.Pickups[pickup.Kind.Pickup].Name)
	line.important = false
	line.until = s.clock.After(s.tuning.Feedback.Message / 2)
}
