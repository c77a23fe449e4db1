package session

import (
	"errors"

	"ttyrant/content"
	"ttyrant/frontend/binds"
)

// media keeps the art, the sounds and the mods' binds to the content of the game on the screen.
type media struct {
	view  *view
	sound *sound
	binds *binds.Map
	warn  func(error)
	pack  *content.Pack
}

// use changes to some content. It always reads the mods' binds again, which resets their masks.
func (m *media) use(pack *content.Pack) error {
	if pack != m.pack {
		m.pack = pack
		m.view.setRules(pack.Rules)
		m.sound.setRules(pack.Rules)
		if len(pack.Warnings) > 0 {
			m.warn(pack.Warnings)
		}
	}
	m.binds.ClearMods()
	var problems []error
	for _, name := range pack.Masks() {
		problems = append(problems, m.binds.LoadMod(name, "", 1, ""))
	}
	return errors.Join(append(problems, loadBinds(m.binds, pack.Binds))...)
}

// follow is use, if the content has changed.
func (m *media) follow(pack *content.Pack) error {
	if pack == m.pack {
		return nil
	}
	return m.use(pack)
}

// problem returns why a sound is silent or a picture is drawn as a chequer, or nil.
func (m *media) problem() error {
	select {
	case problem := <-m.sound.problems():
		return problem
	case problem := <-m.view.renderer().Problems():
		return problem
	default:
		return nil
	}
}
