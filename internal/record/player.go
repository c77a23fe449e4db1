package record

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"ttyrant/content"
	"ttyrant/internal/command"
	"ttyrant/internal/game"
)

// Loader loads the base content and the given mods.
type Loader func(mods []content.Mod) (*content.Pack, error)

// Player plays a recording.
type Player struct {
	path     string
	entries  []entry
	length   int
	commands *command.Table
	// packs holds the content of each digest that could be loaded.
	packs map[string]*content.Pack
	// cutShort is the error to end with, if the file has no proper end.
	cutShort error
	skipped  int

	game *game.Game
	// next is the entry to play, and tick the number of ticks played.
	next, tick int
}

// Open reads a recording and loads the content that it names.
func Open(path string, load Loader) (*Player, error) {
	p := &Player{path: path, commands: command.NewTable(io.Discard), packs: map[string]*content.Pack{}}
	game.AddCommands(p.commands, p.Game)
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
	p.entries, p.cutShort = t.entries, t.cutShort
	p.length, err = t.decode(p.commands)
	if err != nil {
		return err
	}
	return p.findContent(load)
}

// findContent loads what each chapter needs. A live reload leaves chapters whose
// data has since been edited; they are skipped, if the last chapter can be played.
func (p *Player) findContent(load Loader) (err error) {
	tried, playable := map[string]bool{}, true
	for _, e := range p.entries {
		if e.snapshot != nil {
			mods := e.snapshot.State.Mods
			if key := fmt.Sprint(mods); !tried[key] {
				tried[key] = true
				pack, err := load(mods)
				if err != nil {
					return fmt.Errorf("it needs %s: %w", describe(mods), err)
				}
				p.packs[pack.Digest()] = pack
			}
			playable, err = p.playable(e.snapshot), nil
			if !playable {
				err = fmt.Errorf("it was made under other rules: the data of %s has changed", describe(mods))
			}
		}
		if !playable {
			p.skipped += e.repeats
		}
	}
	return err
}

func describe(mods []content.Mod) string {
	names := []string{"the base game"}
	for _, mod := range mods {
		names = append(names, fmt.Sprintf("the mod %q", mod.Name))
	}
	return strings.Join(names, " and ")
}

func (p *Player) playable(s *snapshot) bool {
	return p.packs[s.Digest] != nil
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
	if p.next < len(p.entries) && p.entries[p.next].tag == tagIntent {
		e := &p.entries[p.next]
		p.game.Step(e.intent)
		if p.tick++; p.tick == e.tick+e.repeats {
			p.next++
		}
	}
	if err := p.betweenTicks(); err != nil {
		p.next = len(p.entries)
		return false, p.blame(err)
	}
	if p.next < len(p.entries) {
		return true, nil
	}
	if p.cutShort != nil {
		return false, p.blame(fmt.Errorf("%w, after tick %d", p.cutShort, p.tick))
	}
	return false, nil
}

// betweenTicks plays the entries up to the next Intent.
func (p *Player) betweenTicks() error {
	for ; p.next < len(p.entries); p.next++ {
		switch e := &p.entries[p.next]; e.tag {
		case tagIntent:
			return nil
		case tagChapter:
			if err := p.resume(p.next); err != nil {
				return err
			}
		case tagCommand:
			if err := p.commands.Run(*e.command); err != nil {
				return fmt.Errorf("at tick %d: %w", p.tick, err)
			}
		case tagHash:
			if hash := p.game.Hash(); hash != e.hash {
				return fmt.Errorf("at tick %d the hash is %016x, but %016x was recorded", p.tick, hash, e.hash)
			}
		}
	}
	return nil
}

// resume takes up the first playable snapshot from some entry on. The last one always is.
func (p *Player) resume(from int) error {
	p.next = from + slices.IndexFunc(p.entries[from:], func(e entry) bool { return e.snapshot != nil && p.playable(e.snapshot) })
	e := &p.entries[p.next]
	g, err := game.Resume(p.packs[e.snapshot.Digest], e.snapshot.State)
	if err == nil {
		p.game, p.tick = g, e.tick
	}
	return err
}

// Seek goes to a tick, by playing on from the snapshot before it.
func (p *Player) Seek(tick int) error {
	from := 0
	for i := 0; i < len(p.entries) && p.entries[i].tick <= tick; i++ {
		if p.entries[i].snapshot != nil {
			from = i
		}
	}
	if p.game == nil || tick < p.tick || from >= p.next {
		if err := p.resume(from); err != nil {
			return p.blame(err)
		}
		p.next++
		if err := p.betweenTicks(); err != nil {
			return p.blame(err)
		}
	}
	for more := true; more && p.tick < tick; {
		var err error
		if more, err = p.Step(); err != nil {
			return err
		}
	}
	return nil
}
