package maze

import (
	"cmp"
	"errors"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// begin starts a level's round, if its player keeps a score.
type begin struct {
	hunters ecs.Filter[Hunt]
	scorers ecs.Filter[c.Score]
	course  ecs.Read[Course]
	hunt    ecs.Read[Hunt]
	lives   ecs.Read[Lives]
	score   ecs.Write[c.Score]
	mode    *scene.Mode
	round   *Round
	setup   *shared.Setup
	lineUp  *lineUp
}

// Declare implements plugin.Declarer.
func (*begin) Declare(d *plugin.Declarations) {
	plugin.Resource[Round](d)
	plugin.Autopilot[pilot](d)
	plugin.Check(d, checkMonster)
	plugin.Check(d, checkPlayer)
}

// Update implements ecs.System.
func (s *begin) Update() {
	s.enrol()
	s.lineUp.reset()
}

// Restore implements plugin.Restorer. A player who has gained a score by an edit of the data starts to keep it.
func (s *begin) Restore() (err error) {
	for q := s.hunters.Query(); q.Next(); {
		if s.hunt.At(q).State > Returning {
			err = ecs.ErrDamaged
		}
	}
	if s.round.Phase > Cleared {
		err = ecs.ErrDamaged
	}
	s.enrol()
	return err
}

// enrol gives the round its number and each player the lives due, and asks for the arcade's view and ending.
func (s *begin) enrol() {
	for q := s.scorers.Query(); q.Next(); {
		score, lives := s.score.At(q), s.lives.At(q)
		switch {
		case lives == nil:
			score.Lives = 0
		case score.Lives <= 0 && s.round.Phase != Caught:
			score.Lives = lives.Count
		}
		s.round.Number = cmp.Or(s.round.Number, int32(s.setup.Stage)+1)
		if s.course.At(q) != nil {
			*s.mode = arcadeMode
		}
	}
}

var arcadeMode = scene.Mode{
	Arcade: true,
	Advice: "You keep moving. Press a direction early: it is taken at the first opening. Eat every pellet; a large one lets you eat the chasers.",
	Controls: []scene.Control{
		{Title: "Steer", Commands: []string{"steer north", "steer west", "steer south", "steer east"}},
		{Title: "Turn, in first person", Commands: []string{"steer left", "steer back", "steer right"}},
	},
}

func checkMonster(monster *rules.Monster) error {
	lane, pursue := rules.Extra[Lane](monster.Extras), rules.Extra[Pursue](monster.Extras)
	flees, penned := rules.Extra[Flee](monster.Extras) != nil, rules.Extra[Pen](monster.Extras) != nil
	wraps, scatters := rules.Extra[Wrap](monster.Extras) != nil, rules.Extra[Scatter](monster.Extras) != nil
	switch {
	case lane != nil && monster.Chase != nil:
		return errors.New("a monster moves by `lane` or by `chase`, not both")
	case lane == nil && (wraps || pursue != nil || scatters || flees || penned):
		return errors.New("`wrap`, `pursue`, `scatter`, `flee` and `pen` need `lane`")
	case flees && !penned:
		return errors.New("`flee` needs `pen`, to go back to when it is eaten")
	case pursue != nil && pursue.Shy > 0 && !scatters:
		return errors.New("`pursue.shy` needs `scatter`, for a corner to make for")
	}
	return nil
}

func checkPlayer(player *rules.Player) error {
	inLane, wraps := rules.Extra[Lane](player.Extras) != nil, rules.Extra[Wrap](player.Extras) != nil
	player.Guided = inLane
	player.TakesTunnels = wraps
	player.Collects = inLane || rules.Extra[Lives](player.Extras) != nil
	switch {
	case inLane && player.Walk != nil:
		return errors.New("a player moves by `lane` or by `walk`, not both")
	case !inLane && wraps:
		return errors.New("`wrap` needs `lane`")
	}
	return nil
}

// lineUp puts the players and every monster in a lane where they began, ready for a life.
type lineUp struct {
	ecs.Helper
	hunters  ecs.Filter[Hunt]
	scorers  ecs.Filter[c.Score]
	life     ecs.Read[c.Life]
	origin   ecs.Read[c.Origin]
	pen      ecs.Read[Pen]
	course   ecs.Write[Course]
	facing   ecs.Write[c.Facing]
	hunt     ecs.Write[Hunt]
	position ecs.Write[c.Position]
	clock    *c.Clock
	round    *Round
	terrain  *grid.Terrain
	tuning   *rules.Tuning
}

func (l *lineUp) reset() {
	if round, plan := l.round, planOf(l.tuning); round.Number > 0 {
		round.Phase = Ready
		round.Until = l.clock.After(plan.Ready)
		round.Spent = 0
		round.ScaredUntil = 0
		round.Scattering = len(plan.Spells) > 0
	}
	for q := l.scorers.Query(); q.Next(); {
		if !l.life.At(q).Alive() {
			continue
		}
		l.position.At(q).Vec = l.terrain.Start
		*l.facing.At(q) = c.Facing{Angle: l.terrain.Facing}
		if course := l.course.At(q); course != nil {
			*course = Course{Heading: grid.HeadingOf(l.terrain.Facing)}
		}
	}
	for q := l.hunters.Query(); q.Next(); {
		// A summoned one has no home, and stays where it is.
		if home := l.origin.At(q).Home; !home.IsZero() {
			l.position.At(q).Vec = home
		}
		*l.course.At(q) = Course{}
		*l.hunt.At(q) = Hunt{}
		if pen := l.pen.At(q); pen != nil {
			*l.hunt.At(q) = Hunt{State: Penned, Until: l.round.Until + pen.Wait}
		}
	}
}
