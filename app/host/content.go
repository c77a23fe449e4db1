package host

import (
	"cmp"
	"slices"

	"ttyrant/app/modindex"
	"ttyrant/content"
	"ttyrant/game"
)

// library loads content, and watches the files of the content in use.
type library struct {
	flagged  []string
	check    func(*content.Pack) error
	index    modindex.Index
	scripted bool
	// fixed keeps to the content that the Host was given, and reads no mod.
	fixed bool
	// pack is the content for new games. active is the content in use, which
	// differs when a save brought other mods.
	pack, active *content.Pack
	watcher      *content.Watcher
}

func newLibrary(config Config) library {
	l := library{flagged: config.Mods, check: config.Check, index: config.Index, scripted: config.Scripted, fixed: config.Visitor, pack: config.Pack}
	if l.check == nil {
		l.check = func(*content.Pack) error { return nil }
	}
	return l
}

func (l *library) load(mods ...string) (*content.Pack, error) {
	pack, err := content.Load(mods...)
	if err != nil {
		return nil, err
	}
	return pack, l.check(pack)
}

// use makes some content the active one, and watches its files.
func (l *library) use(pack *content.Pack) (err error) {
	if pack == l.active || l.scripted || l.fixed {
		return nil
	}
	l.active = pack
	l.index.Remember(pack.Mods)
	l.stopWatching()
	if len(pack.Mods) > 0 {
		l.watcher, err = content.Watch(pack)
	}
	return err
}

func (l *library) stopWatching() {
	if l.watcher != nil {
		l.watcher.Close()
		l.watcher = nil
	}
}

// packFor returns the content with the mods that a save or a recording names, and any that are given.
func (l *library) packFor(needed []content.Mod, given ...string) (*content.Pack, error) {
	if l.fixed && len(needed) == 1 && needed[0].Source == MazeMod && !l.pack.Has(needed[0]) {
		return MazePack()
	}
	if l.fixed {
		return l.pack, nil
	}
	return l.index.LoadWith(given, needed, l.load, l.pack, cmp.Or(l.active, l.pack))
}

// givenMods returns the sources of the loaded mods that are from the command line, as all of a script's are.
func (h *Host) givenMods() (sources []string) {
	flagged := h.FlaggedMods()
	for _, mod := range h.library.pack.Mods {
		if h.config.Scripted || slices.Contains(flagged, mod.Source) {
			sources = append(sources, mod.Source)
		}
	}
	return sources
}

// Pack returns the content for new games, or nil until there is some.
func (h *Host) Pack() *content.Pack {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.library.pack
}

// PackFor returns the content with the mods that a recording names.
func (h *Host) PackFor(needed []content.Mod) (*content.Pack, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.library.packFor(needed)
}

// FlaggedMods returns the source of each mod of the command line.
func (h *Host) FlaggedMods() (sources []string) {
	for _, mod := range h.config.Mods {
		source, _ := content.Resolve(mod) // loading it reports any trouble
		sources = append(sources, source)
	}
	return sources
}

// LoadContent loads the content for new games: the named mods, then those of the command line.
// On an error the old content stays.
func (h *Host) LoadContent(names []string) error {
	var mods []string
	flagged := h.FlaggedMods()
	for _, name := range names {
		source, err := content.Locate(name)
		if err != nil {
			return err
		}
		if !slices.Contains(flagged, source) {
			mods = append(mods, source)
		}
	}
	pack, err := h.library.load(append(mods, h.library.flagged...)...)
	if err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.library.pack = pack
	return nil
}

// Reloads delivers the content again whenever one of its files is saved. It may change between calls.
func (h *Host) Reloads() <-chan content.Reload {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.library.watcher == nil {
		return nil
	}
	return h.library.watcher.C
}

// Reload puts reloaded content into the game, and reports to the owner. On an error the old content stays.
func (h *Host) Reload(reload content.Reload) {
	err := reload.Err
	if err == nil {
		err = h.library.check(reload.Pack)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if err == nil && h.game != nil {
		err = h.game.Reload(reload.Pack)
	}
	if err != nil {
		h.tellOwner(Report{Err: err, Reload: true})
		return
	}
	report := Report{Reload: true}
	if findings := slices.Concat(reload.Pack.Unwinnable, reload.Pack.Warnings); len(findings) > 0 {
		report.Finding = findings[0].String()
	}
	h.tellOwner(report)
	l := &h.library
	if l.active == l.pack {
		l.pack = reload.Pack
	}
	l.active = reload.Pack
	l.index.Remember(reload.Pack.Mods)
	h.run.autosaved = false
	// An edited level starts again, even if it had been won or lost.
	if h.ending != (ending{}) && h.game != nil && h.game.Outcome() == game.Playing {
		h.beginLevel()
	}
}
