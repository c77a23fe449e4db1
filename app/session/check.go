package session

import (
	"errors"

	"ttyrant/app/host"
	"ttyrant/app/settings"
	"ttyrant/content"
	"ttyrant/frontend/binds"
	"ttyrant/game"
)

// LoadContent is content.Load, followed by [CheckPack].
func LoadContent(mods ...string) (*content.Pack, error) {
	pack, err := content.Load(mods...)
	if err != nil {
		return nil, err
	}
	return pack, CheckPack(pack)
}

// CheckPack is [CheckBinds] for all of a pack's binds.
func CheckPack(pack *content.Pack) error { return CheckBinds(pack, pack.Binds) }

// CheckBinds reports each line of the mods' binds that the game would refuse. With no pack, any name passes.
func CheckBinds(pack *content.Pack, files []content.Binds) error {
	if len(files) == 0 {
		return nil
	}
	scratch := assemble(host.New(host.Config{}).Owner(), Config{}, settings.InMemory()).keys.binds
	if pack != nil {
		scratch.CheckName = func(verb, name string) error { return game.CheckName(pack.Rules, verb, name) }
	}
	return loadBinds(scratch, files)
}

func loadBinds(into *binds.Map, files []content.Binds) error {
	var problems []error
	for _, file := range files {
		problems = append(problems, into.LoadMod(file.Mod, file.File, 1, file.Text))
	}
	return errors.Join(problems...)
}
