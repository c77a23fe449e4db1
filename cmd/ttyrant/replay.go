package main

import (
	"encoding/json"
	"errors"
	"fmt"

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
	var seat uint8
	display := displayFlags{}
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch a recording, with pause, speed and seek",
		Args:  exactlyOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			if status {
				return printLastStatus(cmd, args[0], mods, int(seat))
			}
			config := display.config()
			config.Mods, config.Replay, config.ReplaySeat = mods, args[0], int(seat)
			return app.Run(config)
		},
	}
	cmd.Flags().StringArrayVar(&mods, "mod", nil, "find a mod that the recording needs at `PATH`; may be repeated")
	cmd.Flags().BoolVar(&status, "status", false, "play it without a terminal, check its hashes, and print the last status line")
	cmd.Flags().Uint8Var(&seat, "seat", 0, "follow the player in seat `N`, counting from 0")
	display.register(cmd)
	return cmd
}

func printLastStatus(cmd *cobra.Command, path string, mods []string, seat int) error {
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
	if seats := player.Game().Seats(); seat >= seats {
		return fmt.Errorf("the recording has no seat %d: its last is %d", seat, seats-1)
	}
	return errors.Join(json.NewEncoder(cmd.OutOrStdout()).Encode(player.Game().Status(seat)), err)
}
