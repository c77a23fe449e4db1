package record

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ttyrant/content"
	"ttyrant/game"
)

// era is the snapshots that were taken under one state of the content. A live reload begins another.
type era []mark

func splitEras(marks []mark) (eras []era) {
	start := 0
	for i := 1; i <= len(marks); i++ {
		if i == len(marks) || !sameContent(marks[start], marks[i]) {
			eras = append(eras, marks[start:i])
			start = i
		}
	}
	return eras
}

func sameContent(a, b mark) bool {
	return a.Digest == b.Digest && slices.Equal(a.State.Mods, b.State.Mods)
}

// findContent gives each snapshot the content to play it with. An era whose data
// has since been edited is skipped, if the last one can be played.
func (p *Player) findContent(load Loader) error {
	packs, eras := map[string]*content.Pack{}, splitEras(p.tape.marks)
	for i, era := range eras {
		mods := era[0].State.Mods
		key := fmt.Sprint(mods)
		if packs[key] == nil {
			pack, err := load(mods)
			if err != nil {
				return err
			}
			packs[key] = pack
		}
		era.setContent(packs[key])
		changed := era.check(packs[key])
		if changed == nil {
			continue
		}
		if i == len(eras)-1 {
			return otherData(era[0].snapshot, changed)
		}
		p.skipped += eras[i+1][0].tick - era[0].tick
		for _, m := range era {
			m.pack = nil
		}
	}
	return nil
}

// setContent gives each snapshot the pack, numbered as it was then.
func (e era) setContent(pack *content.Pack) {
	var names map[string][]string
	numbered := pack
	for _, m := range e {
		if !maps.EqualFunc(names, m.State.Names, slices.Equal) {
			names, numbered = m.State.Names, pack.Renumbered(m.State.Names)
		}
		m.pack = numbered
	}
}

// check reports any change to the content that could alter the era's play.
func (e era) check(pack *content.Pack) error {
	now, then := pack.Parts(), e[0].Parts
	if now.DigestOfAll() == e[0].Digest {
		return nil
	}
	used, err := e.uses(slices.AppendSeq(slices.Collect(maps.Keys(now)), maps.Keys(then)))
	if err != nil {
		return err
	}
	// An unchanged part refers to the same names as it did, so what is reached now is what was reached then.
	changed := slices.DeleteFunc(now.Reach(used), func(name string) bool { return now[name].Digest == then[name] })
	if len(changed) > 0 {
		const mostNamed = 5
		return fmt.Errorf("the data of %.200s has changed", strings.Join(changed[:min(len(changed), mostNamed)], ", "))
	}
	return nil
}

// uses names what the era's worlds hold, and which of the known entries its commands bring in.
func (e era) uses(known []string) (used []string, err error) {
	arguments := map[string]bool{}
	for _, m := range e {
		maps.Copy(arguments, m.arguments)
		g, err := game.Resume(m.pack, m.State)
		if err != nil {
			return nil, err
		}
		used = append(used, g.Uses()...)
	}
	for argument := range arguments {
		for _, name := range known {
			if game.CommandUses(argument, name) {
				used = append(used, name)
			}
		}
	}
	return used, nil
}
