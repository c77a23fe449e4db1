package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"ttyrant/content"
	"ttyrant/content/form"
	"ttyrant/frontend/cells"
	"ttyrant/game/figures"
)

func newShowCommand() *cobra.Command {
	var mods []string
	cmd := &cobra.Command{
		Use:   "show NAME",
		Short: "Print a weapon, monster or pickup, and where each value comes from",
		Long: `Print a table of the content with inheritance and patches worked out, the origin of
each value, and figures such as damage per second. The weapons and shots that it uses follow.`,
		Example: `  ttyrant show shotgun
  ttyrant show railgun --mod arsenal
  ttyrant show sprite.imp    where two tables share an id
  ttyrant show sound         lists the ids of a table`,
		Args: exactlyOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			catalog, err := content.Inspect(content.Sources(mods...)...)
			if err != nil {
				return err
			}
			for _, warning := range catalog.Warnings {
				warning.Message = "warning: " + warning.Message
				fmt.Fprintln(cmd.ErrOrStderr(), warning)
			}
			return show(cmd.OutOrStdout(), catalog, args[0])
		},
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			names := form.Tables().Keys()
			if catalog, err := content.Inspect(content.Sources(mods...)...); err == nil {
				for _, table := range []string{"weapon", "shot", "monster", "pickup"} {
					ids, _ := catalog.IDs(table)
					names = append(names, ids...)
				}
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
	}
	cmd.Flags().StringArrayVar(&mods, "mod", nil, "load a mod by `NAME|PATH`; may be repeated")
	return cmd
}

// widestSetting is the width past which a line no longer pushes the origins of the others aside.
const widestSetting = 44

func show(out io.Writer, catalog *content.Catalog, name string) error {
	descriptions, err := catalog.Describe(name)
	if err != nil && isModFile(name) {
		return fmt.Errorf("show takes an id, not a file; run ttyrant show ID --mod %s", name)
	}
	if err != nil {
		ids, isTable := catalog.IDs(strings.TrimSuffix(name, "s"))
		if !isTable {
			return err
		}
		_, err = fmt.Fprintln(out, strings.Join(ids, "\n"))
		return err
	}
	var text strings.Builder
	meter := figures.NewMeter(catalog.Rules)
	for _, d := range descriptions {
		fmt.Fprintf(&text, "\n[%s.%s]\n", d.Table, d.ID)
		width := 0
		for _, v := range d.Values {
			if w := cells.Width(v.Key + v.Text); w <= widestSetting {
				width = max(width, w)
			}
		}
		for _, v := range d.Values {
			gap := strings.Repeat(" ", max(width-cells.Width(v.Key+v.Text), 0))
			fmt.Fprintf(&text, "%s = %s%s  # %s\n", v.Key, v.Text, gap, v.Origin)
		}
		measured := meter.Of(d.Table, d.Index)
		if len(measured) > 0 {
			text.WriteString("\n")
		}
		for _, f := range measured {
			fmt.Fprintf(&text, "# %-18s %s\n", f.Name, f.Value)
		}
	}
	_, err = io.WriteString(out, text.String()[1:])
	return err
}
