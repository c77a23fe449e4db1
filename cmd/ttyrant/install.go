package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ttyrant/app/settings"
	"ttyrant/content"
	"ttyrant/internal/plain"
	"ttyrant/internal/userfile"
)

func newInstallCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "install FILE",
		Short: "Put a mod in the mods folder, and switch it on",
		Long: `Check a .zip or a .toml with the mods that are switched on, copy it to the mods folder,
and switch it on. An older file of that name is kept under a number.`,
		Example: "  ttyrant install mymod.zip",
		Args:    exactlyOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			return installMod(cmd.OutOrStdout(), args[0])
		},
	}
}

func installMod(out io.Writer, file string) error {
	path, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder; zip it with ttyrant pack, and install that", file)
	}
	data, err := userfile.Read(path, content.MaxModBytes)
	if err != nil {
		return err
	}
	name, target := content.ModAt(path).Name, filepath.Join(content.ModsDir(), filepath.Base(path))
	if err := content.CheckInstallable(target); err != nil {
		return err
	}
	chosen, err := settings.Open(displayFlags{}.config().SettingsPath())
	if err != nil {
		return err
	}
	others, isOn := enabledBeside(chosen.Mods, target)
	if err := checkInstall(out, path, data, others); err != nil {
		return err
	}
	if err := userfile.MakeFolder(target); err != nil {
		return err
	}
	if err := writeMod(out, target, data); err != nil {
		return err
	}
	if !isOn && !slices.Contains(chosen.Mods, name) {
		chosen.SwitchMod(name, true)
	}
	if err := chosen.Save(); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "Installed %s and switched it on. The Mods menu switches it off.\n", plain.Text(target))
	return err
}

// enabledBeside returns the mods that are switched on and can be found, but for one, and whether that one is on.
func enabledBeside(names []string, mod string) (others []string, isOn bool) {
	for _, name := range names {
		source, err := content.Locate(name)
		if source == mod {
			isOn = true
		} else if err == nil {
			others = append(others, source)
		}
	}
	return others, isOn
}

// checkInstall checks a mod as it will be once it is in the mods folder, on top of some others.
func checkInstall(out io.Writer, path string, data []byte, others []string) error {
	if err := check(out, append(content.Sources(others...), content.Open(path))); err != nil {
		return err
	}
	if !strings.EqualFold(filepath.Ext(path), ".toml") {
		return nil
	}
	// Only the one file is copied, so it must load with no pictures or sounds beside it.
	alone := content.FromText("alone", string(data))
	if _, err := content.Compile(append(content.Sources(others...), alone)...); err != nil {
		return fmt.Errorf("%s needs the files beside it; put them all in a folder, zip it with ttyrant pack, and install that", path)
	}
	return nil
}
