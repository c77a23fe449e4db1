package main

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ttyrant/content"
	"ttyrant/internal/command"
	"ttyrant/internal/plain"
	"ttyrant/internal/userfile"
)

//go:embed starter
var starter embed.FS

func newNewCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "new DIR",
		Short:   "Write a working, commented mod to start from",
		Example: "  ttyrant new mymod",
		Args:    exactlyOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := filepath.Clean(args[0])
			if err := writeStarter(dir); err != nil {
				return err
			}
			if content.Open(dir).Source == strings.ToLower(dir) && !filepath.IsAbs(dir) { // a built-in mod's name
				dir = "." + string(filepath.Separator) + dir
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), `Wrote a weapon, a monster, a level and a key bind to %[1]s. Next:

  ttyrant try nailgun --mod %[1]s    then edit weapons.toml and save
  ttyrant --mod %[1]s --level yard
  ttyrant check %[1]s
`, plain.Text(command.Quote(dir)))
			return err
		},
	}
}

// writeStarter fills a folder that is new, or holds only hidden files such as .git.
func writeStarter(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name()[0] != '.' }) {
		return fmt.Errorf("%s already holds files; name a new or empty folder", dir)
	}
	files := starterFiles()
	for name, data := range files {
		if err := userfile.Write(filepath.Join(dir, name), data); err != nil {
			// Half a mod would only stand in the way of the next try.
			for name := range files {
				_ = os.Remove(filepath.Join(dir, name))
			}
			return err
		}
	}
	return nil
}

func starterFiles() map[string][]byte {
	files := map[string][]byte{"mod.schema.json": []byte(content.Schema)}
	entries, _ := starter.ReadDir("starter") // what is embedded can always be read
	for _, entry := range entries {
		files[entry.Name()], _ = starter.ReadFile("starter/" + entry.Name())
	}
	return files
}
