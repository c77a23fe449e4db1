package main

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"ttyrant/app"
	"ttyrant/app/server"
	"ttyrant/app/session"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/command"
)

func configDir() string { return filepath.Join(xdg.ConfigHome, "ttyrant") }
func dataDir() string   { return filepath.Join(xdg.DataHome, "ttyrant") }

func (d displayFlags) config() app.Config {
	return app.Config{Config: session.Config{ConfigDir: configDir(), Overrides: d}, DataDir: dataDir()}
}

// playFlags are all the flags of a command that plays on this terminal, and may let guests in.
type playFlags struct {
	gameFlags
	display displayFlags
	door    serverFlags
}

func newPlayFlags(cmd *cobra.Command) *playFlags {
	f := &playFlags{display: displayFlags{}}
	f.register(cmd)
	f.display.register(cmd)
	f.door.register(cmd)
	cmd.Flags().Lookup("seed").DefValue = "random"
	return f
}

func (f *playFlags) config(cmd *cobra.Command) (app.Config, error) {
	config := f.display.config()
	config.Mods, config.Record, config.Options = f.allMods(), f.record, f.freshOptions(cmd)
	door, err := f.door.config(cmd, slog.New(slog.DiscardHandler))
	config.Lobby = &server.Door{Config: door}
	return config, err
}

// makePlayable makes the root command play the game.
func makePlayable(root *cobra.Command) {
	flags := newPlayFlags(root)
	daily := root.Flags().Bool("daily", false, "play today's daily run, which is the same for everybody")
	root.Example = `  ttyrant                          the title screen
  ttyrant --level 3 --armory       straight into level 3, with every weapon
  ttyrant --mod arsenal            with 35 more weapons`
	root.Args = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		if isModFile(args[0]) {
			return fmt.Errorf("%q is a file, not a command; play it with ttyrant --mod %[1]s, or with --level if it is a level", args[0])
		}
		var names []string
		for _, sub := range root.Commands() {
			names = append(names, sub.Name())
		}
		return fmt.Errorf("%w; see ttyrant --help", command.Unknown("command", args[0], names))
	}
	root.RunE = func(*cobra.Command, []string) error {
		config, err := flags.config(root)
		if err != nil {
			return err
		}
		if *daily {
			if err := checkDailyFlags(root); err != nil {
				return err
			}
		}
		config.Daily = *daily
		config.Play = *daily || flags.game.Level != "" || flags.game.Bot || flags.game.Mode != ""
		if flags.game.Mode == game.Deathmatch && !root.Flags().Changed("bots") {
			flags.game.Bots = game.UsualOpponents
		}
		return app.Run(config)
	}
}

// checkDailyFlags refuses a flag that would change the daily run's rules.
func checkDailyFlags(cmd *cobra.Command) error {
	for _, name := range []string{"level", "seed", "difficulty", "mod", "god", "armory", "full-map", "bot", "mode", "bots"} {
		if cmd.Flags().Changed(name) {
			return fmt.Errorf("--daily has the same rules for everybody, so it cannot go with --%s", name)
		}
	}
	return nil
}

// freshOptions returns what gives each new game its options, with a new seed unless one was asked for.
func (f *gameFlags) freshOptions(cmd *cobra.Command) func(*content.Pack) (game.Options, error) {
	seeded := cmd.Flags().Changed("seed")
	return func(pack *content.Pack) (game.Options, error) {
		options, err := f.options(pack)
		if !seeded {
			options.Seed = uint64(rand.Uint32()) // short enough to pass on
		}
		return options, err
	}
}
