package content

import (
	"slices"

	"ttyrant/components"
	"ttyrant/content/form"
	"ttyrant/internal/crash"
	"ttyrant/internal/tomltree"
	"ttyrant/systems"
	"ttyrant/systems/plugin"
	"ttyrant/world/rules"
)

// Pack is the base game and some mods, loaded.
type Pack struct {
	Rules *rules.Rules
	// Systems are those that the content was loaded for, and must be played by.
	Systems *plugin.Declarations
	// Mods are the mods in the order they were loaded, without the base game.
	Mods []Mod
	// Warnings are about what is allowed, but perhaps not meant.
	Warnings Problems
	// Unwinnable holds those of the Warnings that say a level cannot be won in some
	// ways of playing it, such as on one difficulty. `check` counts them as mistakes.
	Unwinnable Problems
	// Binds holds each binds.cfg of the mods.
	Binds []Binds

	sources []Source
	defines []map[string][]string
	// artFolders are the folders on disk that hold pictures and recordings in use.
	artFolders []string
	levels     *levelCache
}

// Binds is the text of a binds.cfg.
type Binds struct{ Mod, File, Text string }

// Defines lists the ids that Mods[mod] defines or patches in a table, such as "level".
func (p *Pack) Defines(mod int, table string) []string { return p.defines[mod+1][table] }

// Load loads the base game and then each mod, given as [Open] takes it. An error is of type [Problems].
func Load(mods ...string) (*Pack, error) { return Compile(Sources(mods...)...) }

// Prepare starts, in the background, the work that a process does once for its first load.
func Prepare() { crash.Go(func() { form.Tables() }) }

// LoadWith is Load for a game with plug-ins, whose keys the mods may then use.
func LoadWith(plugins []plugin.Plugin, mods ...Source) (*Pack, error) {
	base := Base()
	var err error
	base.systems, err = systems.Declare(plugins...)
	if err != nil {
		return nil, err
	}
	base.format, err = form.Of(base.systems)
	if err != nil {
		return nil, err
	}
	return Compile(append([]Source{base}, mods...)...)
}

// LoadText is Load, followed by one more mod that is given as TOML.
func LoadText(toml string, mods ...string) (*Pack, error) {
	return Compile(append(Sources(mods...), FromText("mod", toml))...)
}

// Compile loads sources in order. The first takes the part of the base game.
func Compile(sources ...Source) (*Pack, error) { return newLoader(sources).load() }

// Verify is Compile, but it also opens the files and checks the levels that are
// built into the program. Compile trusts those, so as to start quickly.
func Verify(sources ...Source) (*Pack, error) {
	sources = slices.Clone(sources)
	for i := range sources {
		sources[i].trusted = false
	}
	return Compile(sources...)
}

// Sources reads the base game and then each mod.
func Sources(mods ...string) []Source {
	sources := []Source{Base()}
	for _, mod := range mods {
		sources = append(sources, Open(mod))
	}
	return sources
}

// loader is the state of one load.
type loader struct {
	sources []Source
	format  *form.Form
	origins map[*tomltree.File]origin
	tables  map[string]*table
	words   vocabulary
	pack    *Pack
	// shots matches Rules.Shots.
	shots  []shot
	chains *chains
	// work counts values merged and decoded, which inheritance can multiply.
	work int

	errors, warnings, unwinnable report
	suggested                    map[[2]string]string
	// guesses are the values whose misspelt keys were corrected.
	guesses map[*tomltree.Node]bool
	// invalid marks the tables in which a value was refused.
	invalid map[*tomltree.Node]bool
	// builtIns is set once a message has needed it.
	builtIns definers
	// lostEntries is set once a bad header has hidden what may define any id.
	lostEntries bool
}

// origin says which source a file came from, and from which of its folders.
type origin struct {
	source int
	folder string
}

func newLoader(sources []Source) *loader {
	declared, format := systems.Standard(), form.Tables()
	if len(sources) > 0 && sources[0].format != nil {
		declared, format = sources[0].systems, sources[0].format
	}
	l := &loader{
		format:    format,
		origins:   map[*tomltree.File]origin{},
		tables:    newTables(format),
		words:     vocabulary{ids: map[string]components.Word{"": 0}, said: map[string]bool{}},
		pack:      &Pack{Systems: declared, levels: new(levelCache), Rules: &rules.Rules{Words: []string{""}}},
		suggested: map[[2]string]string{},
		guesses:   map[*tomltree.Node]bool{},
		invalid:   map[*tomltree.Node]bool{},
	}
	for _, source := range sources {
		// A mod can be both switched on in the menu and named by a flag.
		if source.Source == "" || !slices.ContainsFunc(l.sources, func(s Source) bool { return s.Source == source.Source }) {
			l.sources = append(l.sources, source)
		}
	}
	return l
}

func (l *loader) load() (*Pack, error) {
	for i := range l.sources {
		l.gather(i)
	}
	l.errors.leading = len(l.errors.problems)
	l.tidyDefinitions()
	if l.withinCounts() && l.decodeTables() && l.addWeaponShots() {
		l.finish()
		l.checkWeapons()
		l.checkMonsters()
		l.checkWords()
		l.checkDamageTypes()
		l.checkChains()
		l.checkAttacks()
		l.checkFiles()
		l.checkLevels()
		l.checkCampaigns()
	}
	if len(l.errors.problems) > 0 {
		return nil, l.errors.sorted()
	}
	for i, source := range l.sources {
		if i > 0 {
			l.pack.Mods = append(l.pack.Mods, source.Identify())
		}
		if source.path != "" {
			source.data = nil // a reload reads it afresh
		}
		l.pack.sources = append(l.pack.sources, source)
	}
	l.pack.Unwinnable = l.unwinnable.sorted()
	l.pack.Warnings = slices.Concat(l.warnings.sorted(), l.pack.Unwinnable)
	return l.pack, nil
}
