package host

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// mostCues is how many sounds wait for a player who has fallen behind.
const mostCues = 256

// Seat is one player's way to a Host. It belongs to that player's goroutine.
type Seat struct {
	// host is where the player is now, and home where they began.
	host, home *Host
	number     int
	owner      bool
	player     player
	ready      chan struct{}

	input   input
	watch   watch
	chatter *rate.Limiter
	// steppedOut is when the player last began to spectate.
	steppedOut time.Time
	lookingAt  components.Ticks
	hurried    bool
	away       bool
	news       News
	reports    []Report
	// seen is the Scene's own copy of the player's map, which a shared world goes on changing.
	seen []bool
}

// News is what has happened to the game since a player last asked.
type News struct {
	Ticks int
	// Cues are the sounds of those ticks, by their numbers in Pack.
	Cues []scene.Cue
	Pack *content.Pack
	// NewGame follows a new run or a load, and NewLevel the start of any level.
	NewGame, NewLevel bool
	// Notices say who has come and gone.
	Notices []string
	Said    []Said
}

// Report is something for the owner alone to know, since it may name a file.
type Report struct {
	Err error
	// Reload says that a mod was edited. Err is then nil, or why the old content stays.
	Reload bool
	// Finding is the gravest warning about the content that was reloaded, or "".
	Finding string
}

// Info is how the game stands for a seat.
type Info struct {
	Pack     *content.Pack
	Level    *grid.Level
	Campaign *rules.Campaign
	Mode     scene.Mode
	Outcome  game.Outcome
	// Masks are the level's conditions for binds, and Weapon is the id of the one in hand.
	Masks                map[string]string
	Weapon               string
	Bot, Practice, Daily bool
	// Over is set once a win or a death has played out, and NewBest if it was a personal best.
	Over, NewBest bool
	BestScore     int32
	// HasCheckpoint is set if a restart would go back to one.
	HasCheckpoint bool
	// CampaignWon is set once its last level is.
	CampaignWon bool
}

// Owner seats the player whose files the Host uses, at seat 0.
func (h *Host) Owner() *Seat {
	seat := &Seat{home: h, ready: make(chan struct{}, 1)}
	seat.sitAtHome()
	return seat
}

// Host returns the Host that the seat is at.
func (s *Seat) Host() *Host { return s.host }

// Home returns the Host that the player owns, where their saves are.
func (s *Seat) Home() *Host { return s.home }

// Visiting reports whether the player is in another's game.
func (s *Seat) Visiting() bool { return !s.owner }

// Number returns the seat's number in the game.
func (s *Seat) Number() int {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	return s.number
}

// Ready holds a token when a shared game has news. The Host never waits for it to be taken.
func (s *Seat) Ready() <-chan struct{} { return s.ready }

func (s *Seat) wake() {
	if !s.host.Shared() {
		return
	}
	select {
	case s.ready <- struct{}{}:
	default:
	}
}

// Due returns how often to call Play now. A lone game runs at the player's speed, in percent.
func (s *Seat) Due(now time.Time, speed int) int {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	switch {
	case !s.host.Shared():
		return s.host.due(now, speed)
	case s.news.Ticks > 0 || s.hurried:
		s.hurried = false
		return 1
	}
	return 0
}

// Deadline returns when the next tick is due.
func (s *Seat) Deadline() time.Time {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	if s.host.Shared() {
		return time.Now().Add(time.Second) // Ready comes first, with the tick
	}
	return s.host.clock.Deadline()
}

// Stop says that the player has paused, which stops the clock of a lone game.
func (s *Seat) Stop() {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	if !s.host.Shared() {
		s.host.clock.Stop()
	}
}

// SetAway says that the player is not at the controls. A shared game waits for an owner who is away and alone.
func (s *Seat) SetAway(away bool) {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	s.away = away
}

// Hurry says that a key was pressed. A lone game ticks a little early, and a shared one takes the key in its next tick.
func (s *Seat) Hurry() {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	if s.host.Shared() {
		s.hurried = true
	} else {
		s.host.clock.hurried = true
	}
}

// LookAt says which tick the player's screen shows, so that their shots are judged by it.
func (s *Seat) LookAt(tick components.Ticks) { s.lookingAt = tick }

// Play hands in the player's Intent for the next tick. In a lone game, that tick runs at once.
func (s *Seat) Play(intent components.Intent) {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	if s.host.Shared() && s.lookingAt > 0 {
		intent.Lag = uint8(min(max(s.host.game.Sim().Clock().Tick-s.lookingAt, 0), components.MostLag))
	}
	s.input.add(intent)
	if !s.host.Shared() {
		s.host.tick()
	}
}

// Move takes a script to another seat of the game.
func (s *Seat) Move(number int) {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	s.number = number
}

// PlayOthers hands in a script's Intents for the seats that it is not at. They hold until the next call.
func (s *Seat) PlayOthers(bySeat []components.Intent) {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	s.host.unseated = bySeat
}

func (s *Seat) noteTick() {
	s.news.Ticks++
	if pack := s.host.game.Pack(); pack != s.news.Pack {
		s.news.Pack, s.news.Cues = pack, s.news.Cues[:0]
	}
	if len(s.news.Cues) < mostCues {
		s.news.Cues = append(s.news.Cues, s.host.game.Cues(s.number)...)
	}
	s.wake()
}

// Collect replaces news with what has happened since the last call, and reuses its memory.
func (s *Seat) Collect(news *News) {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	*news, s.news = s.news, News{Cues: slices.Grow(news.Cues[:0], mostCues)}
}

// Reports returns what the Host has had to tell its owner since the last call.
func (s *Seat) Reports() []Report {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	reports := s.reports
	s.reports = nil
	return reports
}

// Info describes the game, which there must be.
func (s *Seat) Info() Info {
	h := s.host
	h.mu.Lock()
	defer h.mu.Unlock()
	g := h.game
	return Info{
		Pack: g.Pack(), Level: g.Level(), Campaign: g.Campaign(), Mode: g.Mode(), Outcome: g.Outcome(),
		Masks: g.Masks(), Weapon: g.WeaponInHand(s.number), Bot: g.Options().Bot, Practice: h.run.practice, Daily: g.Options().Daily != "",
		Over: h.ending.over, NewBest: h.ending.newBest, BestScore: h.run.bestScore, HasCheckpoint: g.HasCheckpoint(),
		CampaignWon: g.Outcome() == game.Won && g.Campaign() != nil && g.Last(),
	}
}

// Render fills a Scene with what the player sees, and returns the content that it refers to.
// The Scene can be drawn while the game goes on, until the next call.
func (s *Seat) Render(into *scene.Scene) *content.Pack {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	s.host.game.Render(s.number, into)
	s.lookThroughOthers(into)
	if s.host.Shared() {
		s.seen = append(s.seen[:0], into.Seen...)
		into.Seen = s.seen
	}
	return s.host.game.Pack()
}

// HUD returns the player's figures as they are now, whatever was last drawn.
func (s *Seat) HUD() scene.HUD {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	var fresh scene.Scene
	s.host.game.Render(s.number, &fresh)
	return fresh.HUD
}

// With calls use with the game, or nil, and the seat's number. The game waits
// meanwhile, so use must be quick, and must not call the Host.
func (s *Seat) With(use func(g *game.Game, seat int)) {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	use(s.host.game, s.number)
}

// Commands returns the commands that change the world, acting for this seat.
func (s *Seat) Commands() []command.Command {
	world := command.NewTable(nil)
	game.AddCommands(world, func() (*game.Game, int) { return s.host.game, s.number })
	var commands []command.Command
	for _, name := range world.Names() {
		if found := world.Find(name); found.Gameplay {
			commands = append(commands, s.guard(*found))
		}
	}
	return commands
}

// guard makes a command take the lock, and keeps the Host up to date with what it did.
func (s *Seat) guard(unguarded command.Command) command.Command {
	guarded := unguarded
	guarded.Run = func(call command.Call) error {
		h := s.host
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.game == nil {
			return ErrNoGame
		}
		if !s.owner && call.Name != "upgrade" {
			return ErrOnlyOwner
		}
		if call.Name == "next" && h.config.Visitor && h.game.Outcome() != game.Won {
			return errors.New("win this level first")
		}
		if err := unguarded.Run(call); err != nil {
			return err
		}
		h.run.autosaved = false
		if call.Name != "restart" {
			h.run.untouched = false
		}
		if call.Name == "next" || call.Name == "restart" {
			h.beginLevel()
		}
		return nil
	}
	if unguarded.Complete != nil {
		guarded.Complete = func(before []string) []string {
			s.host.mu.Lock()
			defer s.host.mu.Unlock()
			return unguarded.Complete(before)
		}
	}
	return guarded
}
