package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/world/grid"
)

// Post sorts a tick's signals by address, so that each listener looks its own word up.
// However many signals there are, a system then passes over its listeners once.
type Post struct {
	ecs.Helper
	notices ecs.Peek[event.Notice]
	signals ecs.Receive[event.Signal]
	terrain *grid.Terrain

	// toAll holds the words that the level hears. The word 0 is its start.
	toAll map[c.Word]cue
	// toOne holds the signals for the body or the shot at some anchor.
	toOne map[Address]bool
	// fromOwner holds those that their owner and its shots hear, such as the ones to all. With no owner, every shot hears.
	fromOwner map[Address]bool
}

// Address is a word, and the entity that it concerns.
type Address struct {
	Word   c.Word
	Entity ecs.Entity
}

// cue is how often a word was sent, and from where it first was.
type cue struct {
	times int
	from  fixed.Vec
}

// Init implements ecs.Initializer.
func (p *Post) Init() {
	p.toAll = map[c.Word]cue{}
	p.toOne = map[Address]bool{}
	p.fromOwner = map[Address]bool{}
}

// Collect takes in the tick's signals, and reports whether there are any. A system calls it before the other methods.
func (p *Post) Collect() bool {
	clear(p.toAll)
	clear(p.toOne)
	clear(p.fromOwner)
	for _, notice := range p.notices.All() {
		if notice.Kind == event.LevelBegan {
			p.count(0, p.terrain.Start)
		}
	}
	for _, signal := range p.signals.All() {
		switch {
		case signal.Word == 0:
		case signal.To == c.ToAll:
			p.count(signal.Word, signal.At)
			p.fromOwner[Address{signal.Word, signal.Owner}] = true
		case c.Anchor(signal.To) == c.AtOwner:
			p.fromOwner[Address{signal.Word, signal.Owner}] = true
		default:
			p.toOne[Address{signal.Word, signal.Hearer}] = true
		}
	}
	return len(p.toAll)+len(p.toOne)+len(p.fromOwner) > 0
}

func (p *Post) count(word c.Word, from fixed.Vec) {
	known, sent := p.toAll[word]
	if !sent {
		known.from = from
	}
	known.times++
	p.toAll[word] = known
}

// Cued reports whether the level has heard a word, or for 0 has just begun, and from where.
func (p *Post) Cued(word c.Word) (from fixed.Vec, ok bool) {
	known, ok := p.toAll[word]
	return known.from, ok
}

// Times returns how often the level has heard a word. It returns 0 for the word 0, which a door or a lamp has if it waits for nothing.
func (p *Post) Times(word c.Word) int {
	if word == 0 {
		return 0
	}
	return p.toAll[word].times
}

// Heard reports whether the level has heard a word.
func (p *Post) Heard(word c.Word) bool { return p.Times(word) > 0 }

// ReachesBody reports whether a word was sent to all, to one body, or by that body to itself.
func (p *Post) ReachesBody(word c.Word, body ecs.Entity) bool {
	return p.Heard(word) || p.SentTo(word, body) || p.fromOwner[Address{word, body}]
}

// SentTo reports whether a word was sent to one body or shot alone.
func (p *Post) SentTo(word c.Word, e ecs.Entity) bool { return p.toOne[Address{word, e}] }

// ReachesShotsOf reports whether an owner or the level has sent a word to that owner's shots.
func (p *Post) ReachesShotsOf(word c.Word, owner ecs.Entity) bool {
	return p.fromOwner[Address{word, owner}] || p.fromOwner[Address{Word: word}]
}
