package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"ttyrant/app/keypilot"
	"ttyrant/app/session"
	"ttyrant/app/settings"
	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/game/pilot"
	"ttyrant/internal/command"
	"ttyrant/world/rules"
)

var (
	pilotNames = []string{"novice", "keyboard", "expert"}
	pilots     = []game.Autopilot{game.AutopilotOf[pilot.Novice](), game.AutopilotOf[keypilot.Pilot](), game.AutopilotOf[pilot.Pilot]()}
)

// gameFlags are the flags that play, sim and try share.
type gameFlags struct {
	game   game.Options
	mods   []string
	record string
}

func (f *gameFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.game.Level, "level", "", "start in a `LEVEL`: a number, a name or a file")
	flags.Uint64Var(&f.game.Seed, "seed", 1, "seed the game's chances with `N`")
	flags.StringVar(&f.game.Difficulty, "difficulty", "normal", "the `SKILL`: easy, normal, hard or nightmare")
	flags.StringArrayVar(&f.mods, "mod", nil, "load a `MOD` by name or path; may be repeated")
	flags.BoolVar(&f.game.God, "god", false, "take no damage")
	flags.BoolVar(&f.game.Armory, "armory", false, "start with every weapon")
	flags.BoolVar(&f.game.FullMap, "full-map", false, "start with the whole map seen")
	flags.StringVar(&f.record, "record", "", "record the game to `FILE`")
	flags.BoolVar(&f.game.Bot, "bot", false, "let the autopilot play")
	f.registerMatch(cmd)
	flags.Func("pilot", "the autopilot's `SKILL`: novice, keyboard or expert (default expert)", func(name string) error {
		i, err := command.Choose("pilot", name, pilotNames)
		if err == nil {
			f.game.Autopilot = pilots[i]
		}
		return err
	})

	completeFlag(cmd, "pilot", cobra.FixedCompletions(pilotNames, cobra.ShellCompDirectiveNoFileComp))
	completeFlag(cmd, "level", f.complete(idsOf[components.LevelID], cobra.ShellCompDirectiveDefault))
	completeFlag(cmd, "difficulty", f.complete(idsOf[components.DifficultyID], cobra.ShellCompDirectiveNoFileComp))
	completeFlag(cmd, "mod", func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		for _, listing := range content.Available() {
			names = append(names, listing.Name)
		}
		return names, cobra.ShellCompDirectiveDefault
	})
}

func (f *gameFlags) registerMatch(cmd *cobra.Command) {
	const mostFrags, mostMinutes = 1000, 120
	flags, modes := cmd.Flags(), []string{game.Coop, game.Deathmatch}
	f.game.Players = 1
	flags.Func("mode", "play together, in a `MODE`: coop or deathmatch", func(word string) error {
		chosen, err := command.Choose("mode", word, modes)
		f.game.Mode = modes[chosen]
		return err
	})
	flags.IntVar(&f.game.Bots, "bots", 0, "give `N` seats to pilots")
	flags.BoolVar(&f.game.Teams, "teams", false, "fight a deathmatch in two teams")
	flags.Func("frags", "end a deathmatch at `N` frags", counting(mostFrags, func(n int) { f.game.FragLimit = int32(n) }))
	flags.Func("minutes", "end a deathmatch after `N` minutes", counting(mostMinutes, func(n int) {
		f.game.TimeLimit = components.Ticks(n * 60 * components.TicksPerSecond)
	}))
	completeFlag(cmd, "mode", cobra.FixedCompletions(modes, cobra.ShellCompDirectiveNoFileComp))
}

// counting parses a flag that is a whole number from 1 to most.
func counting(most int, set func(int)) func(string) error {
	return func(word string) error {
		n, err := strconv.Atoi(word)
		if err != nil || n < 1 || n > most {
			return fmt.Errorf("want a whole number from 1 to %d", most)
		}
		set(n)
		return nil
	}
}

// isPath tells a file's name from an id, which has neither a dot nor a separator.
func isPath(word string) bool { return strings.ContainsAny(word, "./"+string(os.PathSeparator)) }

// isModFile reports whether a word is named as a mod's file is.
func isModFile(word string) bool {
	return slices.Contains([]string{".toml", ".zip"}, strings.ToLower(filepath.Ext(word)))
}

// allMods adds the file of --level FILE, which is loaded as the last mod.
func (f *gameFlags) allMods() []string {
	if !isPath(f.game.Level) {
		return f.mods
	}
	same := func(mod string) bool { return filepath.Clean(mod) == filepath.Clean(f.game.Level) }
	return append(slices.DeleteFunc(slices.Clone(f.mods), same), f.game.Level)
}

// options returns the game's options, for a pack that ends with allMods.
func (f *gameFlags) options(pack *content.Pack) (game.Options, error) {
	options := f.game
	if isPath(options.Level) {
		levels := pack.Defines(len(pack.Mods)-1, "level")
		if len(levels) == 0 {
			return options, fmt.Errorf("%s has no [level.NAME] table", options.Level)
		}
		options.Level = levels[0]
	}
	return options, nil
}

// load loads only what the flags name.
func (f *gameFlags) load() (*content.Pack, game.Options, error) {
	pack, err := session.LoadContent(f.allMods()...)
	if err != nil {
		return nil, game.Options{}, err
	}
	options, err := f.options(pack)
	return pack, options, err
}

func idsOf[ID ~uint16](r *rules.Rules) []string { return r.Names(reflect.TypeFor[ID]())[1:] }

// complete offers names from the content, with the mods that are named so far.
func (f *gameFlags) complete(names func(*rules.Rules) []string, directive cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		pack, err := content.Load(f.mods...)
		if err != nil {
			return nil, directive
		}
		return names(pack.Rules), directive
	}
}

func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	_ = cmd.RegisterFlagCompletionFunc(name, complete) // fails only for a flag that does not exist
}

// displayFlags override settings, by name, for one run.
type displayFlags map[string]string

func (d displayFlags) register(cmd *cobra.Command) {
	scratch := settings.Defaults()
	for _, flag := range [...]struct{ name, usage string }{
		{"color", "colour `DEPTH`: auto, truecolor, 256, 16 or none"},
		{"graphics", "`MODE`: auto, pixels, sixel, blocks, octant, sextant, quadrant, half or ascii"},
		{"max-cols", "use at most `N` columns"},
		{"max-rows", "use at most `N` rows"},
	} {
		option, _ := scratch.Find(strings.ReplaceAll(flag.name, "-", "_")) // each is a setting
		cmd.Flags().Func(flag.name, flag.usage, func(value string) error {
			d[option.Name] = value
			return option.Set(value)
		})
		completeFlag(cmd, flag.name, cobra.FixedCompletions(option.Choices(), cobra.ShellCompDirectiveNoFileComp))
	}
	switchOff := func(setting string) func(string) error {
		return func(value string) error {
			on, err := strconv.ParseBool(value)
			d[setting] = strconv.FormatBool(!on)
			return err
		}
	}
	cmd.Flags().BoolFunc("mute", "play no sound", switchOff("sound"))
	cmd.Flags().BoolFunc("no-mouse", "leave the mouse to the terminal", switchOff("mouse"))
}
