package record

import (
	"encoding/binary"
	"fmt"
	"io"
	"slices"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/command"
)

// Loader loads the base content and the given mods.
type Loader func(mods []content.Mod) (*content.Pack, error)

// Player plays a recording.
type Player struct {
	path     string
	tape     *tape
	length   int
	commands *command.Table
	skipped  int

	game *game.Game
	// next is the offset of the entry to play, and tick the number of ticks played.
	next, tick int
	// seat is that of the command in hand.
	seat int
	// intents last for repeats more ticks.
	intents []c.Intent
	repeats int
}

// Open reads a recording and loads the content that it names.
func Open(path string, load Loader) (*Player, error) {
	p := &Player{path: path, commands: command.NewTable(io.Discard)}
	game.AddCommands(p.commands, func() (*game.Game, int) { return p.game, p.seat })
	if err := p.read(load); err != nil {
		return nil, p.blame(err)
	}
	return p, p.Seek(0)
}

func (p *Player) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot play %s: %w", p.path, err)
}

func (p *Player) read(load Loader) error {
	t, err := readTape(p.path)
	if err != nil {
		return err
	}
	p.tape = t
	p.length, err = t.check(p.commands)
	if err != nil {
		return err
	}
	return p.findContent(load)
}

// Notice says what part of the recording is left out, if any.
func (p *Player) Notice() string {
	if p.skipped == 0 {
		return ""
	}
	return fmt.Sprintf("%d ticks were played under other rules, before a mod was edited, and are left out", p.skipped)
}

// Game returns the game as it stands. It is replaced at each chapter and each seek.
func (p *Player) Game() *game.Game { return p.game }

// Tick returns the number of ticks played.
func (p *Player) Tick() int { return p.tick }

// Len returns the number of ticks in the recording.
func (p *Player) Len() int { return p.length }

// Step plays one tick, and reports whether any is left.
func (p *Player) Step() (more bool, err error) {
	if p.repeats > 0 {
		p.game.Step(p.intents...)
		p.tick++
		p.repeats--
	}
	if err := p.betweenTicks(); err != nil {
		p.next = len(p.tape.contents)
		return false, p.blame(err)
	}
	if p.repeats > 0 {
		return true, nil
	}
	if p.tape.cutShort != nil {
		return false, p.blame(fmt.Errorf("%w, after tick %d", p.tape.cutShort, p.tick))
	}
	return false, nil
}

// betweenTicks plays entries until there is a tick to run.
func (p *Player) betweenTicks() error {
	for p.repeats == 0 && p.next < len(p.tape.contents) {
		if err := p.playEntry(); err != nil {
			return err
		}
	}
	return nil
}

// playEntry plays the next entry, whose form was checked when the file was opened.
func (p *Player) playEntry() error {
	offset := p.next
	e, _ := p.tape.at(offset)
	p.next = e.end
	switch e.tag {
	case tagIntent:
		repeats, intent := splitIntent(e.body)
		p.repeats = repeats
		p.intents = slices.Grow(p.intents[:0], c.MostSeats)[:len(intent)/intentSize]
		_, err := binary.Decode(intent, binary.LittleEndian, p.intents)
		return err
	case tagChapter:
		return p.resume(offset)
	case tagCommand:
		p.seat = min(int(e.body[0]), p.game.Seats()-1)
		statement, err := parseCommand(string(e.body[1:]), p.commands)
		if err == nil {
			err = p.commands.Run(*statement)
		}
		if err != nil {
			return fmt.Errorf("at tick %d: %w", p.tick, err)
		}
	case tagHash:
		hash, recorded := p.game.Hash(), binary.LittleEndian.Uint64(e.body)
		if hash != recorded {
			return fmt.Errorf("at tick %d the hash is %016x, but %016x was recorded", p.tick, hash, recorded)
		}
	}
	return nil
}

// resume takes up the first playable snapshot from some offset on. The last one always is.
func (p *Player) resume(from int) error {
	marks := p.tape.marks
	m := marks[slices.IndexFunc(marks, func(m mark) bool { return m.offset >= from && m.pack != nil })]
	g, err := game.Resume(m.pack, m.State)
	if err != nil {
		return err
	}
	g.Ground()
	e, _ := p.tape.at(m.offset)
	p.game, p.tick, p.next, p.repeats = g, m.tick, e.end, 0
	return nil
}

// Seek goes to a tick, by playing on from the snapshot before it.
func (p *Player) Seek(tick int) error {
	from := 0
	for _, m := range p.tape.marks {
		if m.tick <= tick {
			from = m.offset
		}
	}
	if p.game == nil || tick < p.tick || from >= p.next {
		if err := p.resume(from); err != nil {
			return p.blame(err)
		}
		if err := p.betweenTicks(); err != nil {
			return p.blame(err)
		}
	}
	for more := true; more && p.tick < tick; {
		var err error
		more, err = p.Step()
		if err != nil {
			return err
		}
	}
	return nil
}
