package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"ttyrant/content"
	"ttyrant/internal/command"
	"ttyrant/internal/plain"
	"ttyrant/internal/userfile"
)

func newPackCommand() *cobra.Command {
	var mods []string
	cmd := &cobra.Command{
		Use:     "pack DIR",
		Short:   "Check a mod, and zip it to share",
		Long:    "Check the mod in a folder, and write DIR.zip beside it. Hidden files are left out, and an older zip is kept under a number.",
		Example: "  ttyrant pack mymod",
		Args:    exactlyOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			return packMod(cmd.OutOrStdout(), args[0], mods)
		},
	}
	cmd.Flags().StringArrayVar(&mods, "mod", nil, "check it on top of a mod, by `NAME|PATH`; may be repeated")
	return cmd
}

func packMod(out io.Writer, dir string, under []string) error {
	folder, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return fmt.Errorf("%s is no folder; put the mod's files in one", dir)
	}
	source := content.Open(folder)
	if err := check(out, append(content.Sources(under...), source)); err != nil {
		return err
	}
	data, err := source.Zip()
	if err != nil {
		return err
	}
	path := folder + ".zip"
	if err := writeMod(out, path, data); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "Wrote %s. Whoever gets it runs: ttyrant install %s\n", plain.Text(path), plain.Text(command.Quote(filepath.Base(path))))
	return err
}

// writeMod writes a mod's file, and says where any older one went.
func writeMod(out io.Writer, path string, data []byte) error {
	kept, err := userfile.WriteKeeping(path, data, content.MaxModBytes)
	if kept != "" {
		fmt.Fprintf(out, "The older one is kept as %s.\n", plain.Text(kept))
	}
	return err
}
