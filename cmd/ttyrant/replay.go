package main

import (
	"encoding/json"
	"errors"

	"github.com/spf13/cobra"

	"ttyrant/app"
	"ttyrant/app/modindex"
	"ttyrant/app/record"
	"ttyrant/app/session"
	"ttyrant/app/stored"
	"ttyrant/content"
	"ttyrant/internal/plain"
)

func newReplayCommand() *cobra.Command {
	var mods []string
	var status bool
	display := displayFlags{}
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch a recording, with pause, speed and seek",
		Args:  exactlyOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			if status {
				return printLastStatus(cmd, args[0], mods)
			}
			config := display.config()
			config.Mods, config.Replay = mods, args[0]
			return app.Run(config)
		},
	}
	cmd.Flags().StringArrayVar(&mods, "mod", nil, "find a mod that the recording needs at `PATH`; may be repeated")
	cmd.Flags().BoolVar(&status, "status", false, "play it without a terminal, check its hashes, and print the last status line")
	display.register(cmd)
	return cmd
}

func printLastStatus(cmd *cobra.Command, path string, mods []string) error {
	here, err := session.LoadContent(mods...)
	if err != nil {
		return err
	}
	index := modindex.Index{Dir: dataDir()}
	player, err := record.Open(path, func(needed []content.Mod) (*content.Pack, error) {
		return index.Load(needed, session.LoadContent, here)
	})
	if err != nil {
		return err
	}
	for more := true; more; {
		more, err = player.Step()
	}
	// All that a killed game wrote has been played and checked, so its status is good.
	if err != nil && !errors.Is(err, stored.ErrCutShort) {
		return err
	}
	if notice := player.Notice(); notice != "" {
		cmd.PrintErrln(plain.Text(notice))
	}
	return errors.Join(json.NewEncoder(cmd.OutOrStdout()).Encode(player.Game().Status(0)), err)
}
