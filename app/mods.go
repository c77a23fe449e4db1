package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"ttyrant/app/modindex"
	"ttyrant/app/settings"
	"ttyrant/content"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/ui"
	"ttyrant/game"
)

// loadWith loads the given mods of the menu, then those of the command line.
func (a *App) loadWith(chosen []string) (*content.Pack, error) {
	var mods []string
	flagged := a.flaggedMods()
	for _, name := range chosen {
		source, err := content.Locate(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(flagged, source) {
			mods = append(mods, source)
		}
	}
	return LoadContent(append(mods, a.config.Mods...)...)
}

// flaggedMods returns the source of each mod of the command line.
func (a *App) flaggedMods() (sources []string) {
	for _, mod := range a.config.Mods {
		source, _ := content.Resolve(mod) // loading it reports any trouble
		sources = append(sources, source)
	}
	return sources
}

// LoadContent is content.Load, followed by [CheckBinds].
func LoadContent(mods ...string) (*content.Pack, error) {
	pack, err := content.Load(mods...)
	if err != nil {
		return nil, err
	}
	return pack, CheckBinds(pack, pack.Binds)
}

// CheckBinds reports each line of the mods' binds that the game would refuse. With no pack, any name passes.
func CheckBinds(pack *content.Pack, files []content.Binds) error {
	if len(files) == 0 {
		return nil
	}
	a := App{settings: new(settings.File)}
	a.addCommands()
	if pack != nil {
		a.binds.CheckName = func(verb, name string) error { return game.CheckName(pack.Rules, verb, name) }
	}
	return loadBinds(a.binds, files)
}

func loadBinds(into *binds.Map, files []content.Binds) error {
	var problems []error
	for _, b := range files {
		problems = append(problems, into.LoadMod(b.Mod, b.File, 1, b.Text))
	}
	return errors.Join(problems...)
}

// loadContent starts without the menu's mods if they are broken, so that the menu can be reached.
func (a *App) loadContent() (err error) {
	if a.pack, err = a.loadWith(a.settings.Mods); err != nil && len(a.settings.Mods) > 0 {
		a.fail(fmt.Errorf("the mods of the menu were left out: %w", err))
		a.pack, err = a.loadWith(nil)
	}
	return err
}

// use makes the frontends follow the content of the game on the screen.
func (a *App) use(pack *content.Pack) {
	if pack != a.active {
		if a.watcher != nil {
			a.watcher.Close()
			a.watcher = nil
		}
		if len(pack.Mods) > 0 && a.stage != watching {
			var err error
			a.watcher, err = content.Watch(pack)
			a.fail(err)
		}
		a.adopt(pack)
	}
	a.loadModBinds()
}

func (a *App) adopt(pack *content.Pack) {
	a.active, a.stale = pack, true
	if a.stage != watching {
		a.modIndex().Remember(pack.Mods)
	}
	a.renderer.SetRules(pack.Rules)
	a.sound.SetLibrary(&pack.Rules.Library)
	if len(pack.Warnings) > 0 {
		a.console.Fail(pack.Warnings)
	}
}

func (a *App) loadModBinds() {
	a.binds.ClearMods()
	for _, name := range a.active.Masks() {
		a.fail(a.binds.LoadMod(name, "", 1, ""))
	}
	a.fail(loadBinds(a.binds, a.active.Binds))
}

// Reloads delivers the content again whenever one of its files is saved. It may change between calls.
func (a *App) Reloads() <-chan content.Reload {
	if a.watcher == nil {
		return nil
	}
	return a.watcher.C
}

// Reload puts reloaded content into the running game. On an error the old content stays.
func (a *App) Reload(reload content.Reload) {
	err := reload.Err
	if err == nil {
		err = CheckBinds(reload.Pack, reload.Pack.Binds)
	}
	if err == nil && a.game != nil {
		err = a.game.Reload(reload.Pack)
	}
	if a.report(err, "Reloaded"); err != nil {
		a.noticeEnds = a.now.Add(untilFixed)
		return
	}
	if a.active == a.pack {
		a.pack = reload.Pack
	}
	a.adopt(reload.Pack)
	a.loadModBinds()
	if a.trial != nil {
		a.fail(a.trial.arm(a))
	}
	a.refresh()
}

func (a *App) openMods() {
	listings, flagged := content.Available(), a.flaggedMods()
	for _, name := range a.settings.Mods {
		if slices.ContainsFunc(listings, func(l content.Listing) bool { return means(name, l.Mod) }) {
			continue
		}
		stray := content.Listing{Mod: content.Mod{Name: name}, About: "It is not in the mods folder."}
		if _, err := content.Locate(name); err != nil {
			stray.About = err.Error()
		}
		listings = append(listings, stray)
	}
	a.open(func() page {
		p := page{Title: "Mods", Width: 64, Text: "Your own mods go in\n" + content.ModsDir()}
		for _, listing := range listings {
			item := ui.Item{Label: listing.Name, Value: "off", Faint: true, Help: listing.About, Adjust: func(int) { a.toggleMod(listing.Mod) }}
			if slices.ContainsFunc(a.settings.Mods, func(name string) bool { return means(name, listing.Mod) }) {
				item.Value, item.Faint = "on", false
			}
			if slices.Contains(flagged, listing.Source) {
				item.Value, item.Faint, item.Adjust = "on, by --mod", false, nil
			}
			p.Items = append(p.Items, item)
		}
		p.Items = append(p.Items, a.backItem())
		return p
	})
}

// means reports whether a name in the settings stands for a mod of the menu.
func means(name string, mod content.Mod) bool {
	source, err := content.Locate(name)
	return name == mod.Name || err == nil && source == mod.Source
}

func (a *App) toggleMod(mod content.Mod) {
	chosen := slices.DeleteFunc(slices.Clone(a.settings.Mods), func(name string) bool { return means(name, mod) })
	adding := len(chosen) == len(a.settings.Mods)
	if adding {
		chosen = append(chosen, mod.Name)
	}
	pack, err := a.loadWith(chosen)
	a.report(err, "")
	if err != nil && adding {
		return
	}
	a.settingsChanged = true
	a.fail(a.settings.ChangeMods(chosen))
	if err == nil {
		a.pack = pack
		a.use(pack)
		a.dropBackdrop()
	}
}

func (a *App) modIndex() modindex.Index { return modindex.Index{Dir: a.config.DataDir} }

// packFor returns the content with exactly the mods that a save or a recording names.
func (a *App) packFor(needed []content.Mod) (*content.Pack, error) {
	return a.modIndex().Load(needed, LoadContent, a.pack, cmp.Or(a.active, a.pack))
}
