package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"ttyrant/app"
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

// exactlyOne asks for the one argument that cmd.Use names.
func exactlyOne(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("usage: %s", cmd.UseLine())
	}
	return nil
}

func newTryCommand() *cobra.Command {
	flags, display := &gameFlags{}, displayFlags{}
	cmd := &cobra.Command{
		Use:               "try WEAPON|MOD",
		Short:             "Fire a weapon at dummies, and reload it whenever its file is saved",
		Example:           "  ttyrant try railgun.toml             the first weapon of a mod\n  ttyrant try sentry --mod arsenal",
		Args:              exactlyOne,
		ValidArgsFunction: flags.complete(game.WeaponNames, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(_ *cobra.Command, args []string) error {
			if flags.game.Level == "" {
				flags.game.Level = "range"
			}
			weapon, err := flags.weaponToTry(args[0])
			if err != nil {
				return err
			}
			config := display.config()
			config.Mods, config.Record, config.Options, config.Try = flags.allMods(), flags.record, flags.options, weapon
			err = app.Run(config)
			if err != nil && len(flags.mods) == 0 {
				if mod := content.BuiltInWith("weapon", args[0]); mod != "" {
					return fmt.Errorf("%w; for the one in the mod %s, add --mod %[2]s", err, mod)
				}
			}
			return err
		},
	}
	flags.register(cmd)
	display.register(cmd)
	return cmd
}

// weaponToTry returns name, or if that is a mod's path and no weapon, adds the mod and returns its first weapon.
func (f *gameFlags) weaponToTry(name string) (string, error) {
	if !isPath(name) {
		if _, err := os.Stat(name); err != nil {
			return name, nil //nolint:nilerr // what is no file can only be a weapon
		}
		if pack, err := content.Load(f.mods...); err != nil || slices.Contains(game.WeaponNames(pack.Rules), name) {
			return name, err
		}
	}
	f.mods = append(f.mods, name)
	pack, err := content.Load(f.mods...)
	if err != nil {
		return "", err
	}
	for _, id := range pack.Defines(len(pack.Mods)-1, "weapon") {
		if _, err := game.FindWeapon(pack.Rules, id); err == nil {
			return id, nil
		}
	}
	return "", fmt.Errorf("%s has no weapon that a player can hold", name)
}
