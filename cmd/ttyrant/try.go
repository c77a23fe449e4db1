package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"ttyrant/app"
	"ttyrant/content"
	"ttyrant/game"
)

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
				if mod, _ := content.ModWith(args[0], "weapon", "monster"); mod != "" {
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
