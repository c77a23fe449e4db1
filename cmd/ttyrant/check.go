package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ttyrant/app/session"
	"ttyrant/content"
	"ttyrant/content/form"
	"ttyrant/frontend/art"
	"ttyrant/frontend/audio"
	"ttyrant/internal/command"
	"ttyrant/internal/plain"
	"ttyrant/internal/plural"
	"ttyrant/world/assets"
)

func newCheckCommand() *cobra.Command {
	var mods []string
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "List every mistake in mods or levels",
		Long: `Load mods or levels together, in order, as the game would, and list every mistake
as file:line:column: message. The exit status is 1 if there are any.`,
		Example: "  ttyrant check railgun.toml\n  ttyrant check arsenal mymod    a mod that builds on the arsenal",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(mods)+len(paths) == 0 {
				return fmt.Errorf("usage: %s", cmd.UseLine())
			}
			return check(cmd.OutOrStdout(), content.Sources(slices.Concat(mods, paths)...))
		},
	}
	cmd.Flags().StringArrayVar(&mods, "mod", nil, "load a mod first, by `NAME|PATH`; may be repeated")
	return cmd
}

func check(out io.Writer, sources []content.Source) error {
	var problems content.Problems
	var pack *content.Pack
	var warnings int
	catalog, err := content.Inspect(sources...)
	if err == nil {
		pack = catalog.Pack
		problems = slices.Concat(catalog.Unwinnable, checkMedia(catalog))
		for _, warning := range catalog.Warnings {
			if !slices.Contains(catalog.Unwinnable, warning) {
				warning.Message = "warning: " + warning.Message
				fmt.Fprintln(out, warning)
				warnings++
			}
		}
	} else if !errors.As(err, &problems) {
		return err
	}
	for _, source := range sources {
		for _, file := range source.Binds {
			problems = append(problems, bindProblems(file, session.CheckBinds(pack, []content.Binds{file}))...)
		}
	}
	if len(problems) > 0 {
		fmt.Fprintln(out, problems)
		return errors.New(plural.Count(len(problems), "mistake"))
	}
	verdict := "is good"
	if warnings > 0 {
		verdict = "loads"
	}
	for i, mod := range catalog.Mods {
		var holds []string
		for _, table := range form.Tables().Keys() {
			if ids := catalog.Defines(i, table); len(ids) > 0 {
				holds = append(holds, plural.Count(len(ids), table))
			}
		}
		if slices.ContainsFunc(catalog.Binds, func(b content.Binds) bool { return b.Mod == mod.Name }) {
			holds = append(holds, "binds")
		}
		fmt.Fprintf(out, "%s %s: %s\n", plain.Text(mod.Name), verdict, cmp.Or(strings.Join(holds, ", "), "but empty"))
	}
	if warnings > 0 {
		fmt.Fprintln(out, plural.Count(warnings, "warning"))
	}
	return nil
}

// bindProblems takes apart the errors of a binds.cfg.
func bindProblems(file content.Binds, err error) (problems content.Problems) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			problems = append(problems, bindProblems(file, err)...)
		}
	} else if line, ok := errors.AsType[*command.Error](err); ok {
		problems = content.Problems{{File: file.File, Line: line.Line, Column: max(line.Column, 1), Message: line.Err.Error()}}
	} else if err != nil {
		problems = content.Problems{{File: file.File, Message: err.Error()}}
	}
	return problems
}

// checkMedia decodes the mods' pictures and recordings to their ends. Loading reads only their heads.
func checkMedia(catalog *content.Catalog) (problems content.Problems) {
	all := catalog.Rules.Library
	each := func(table string, check func(id int) []error) {
		ids, _ := catalog.IDs(table)
		touched := map[string]bool{}
		for mod := range catalog.Mods {
			for _, id := range catalog.Defines(mod, table) {
				touched[id] = true
			}
		}
		for i, id := range ids {
			if touched[id] {
				for _, err := range check(i + 1) {
					problems = append(problems, catalog.Blame(table, i+1, err))
				}
			}
		}
	}
	each("sprite", func(id int) []error { return art.Check(&assets.Library{Sprites: []assets.Sprite{{}, all.Sprites[id]}}) })
	each("texture", func(id int) []error {
		return art.Check(&assets.Library{Textures: []assets.Texture{{}, all.Textures[id]}})
	})
	each("sound", func(id int) []error { return audio.Check(&assets.Library{Sounds: all.Sounds[id : id+1]}) })
	each("music", func(id int) []error { return audio.Check(&assets.Library{Music: all.Music[id : id+1]}) })
	return problems
}
