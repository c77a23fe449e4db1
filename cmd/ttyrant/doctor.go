package main

import (
	"io"
	"time"

	"github.com/spf13/cobra"

	"ttyrant/app/doctor"
	"ttyrant/app/settings"
	"ttyrant/content"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/gamepad"
	"ttyrant/frontend/input"
)

func newDoctorCommand() *cobra.Command {
	var keys bool
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Show what this terminal and machine offer, and how to improve each",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if keys {
				return showKeys(cmd.OutOrStdout())
			}
			return doctor.Report(cmd.OutOrStdout(), findings()...)
		},
	}
	cmd.Flags().BoolVar(&keys, "keys", false, "show key, mouse and controller events as they arrive")
	return cmd
}

func showKeys(out io.Writer) error {
	mappings, err := gamepad.LoadMappings(displayFlags{}.config().PadMappingsPath())
	if err != nil {
		return err
	}
	pads := gamepad.Open(gamepad.Options{Mappings: mappings})
	defer pads.Close()
	tuning := gamepad.Tuning{DeadZone: settings.Fraction(settings.Defaults().PadDeadZone)}
	return doctor.Keys(out, func(events []input.Event) []input.Event {
		return append(events, pads.Update(time.Now(), tuning)...)
	})
}

func findings() []doctor.Finding {
	sound := doctor.Finding{Topic: "Sound", Found: "none"}
	if output, err := audio.Status(); err != nil {
		sound.Advice = err.Error()
	} else {
		sound.Found = output
	}
	config := displayFlags{}.config()
	pads := doctor.Finding{Topic: "Controllers"}
	mappings, err := gamepad.LoadMappings(config.PadMappingsPath())
	pads.Found, pads.Advice = gamepad.Status(mappings)
	if err != nil {
		pads.Advice = err.Error()
	}
	chosen := doctor.Finding{Topic: "Settings", Found: config.SettingsPath()}
	file, err := settings.Open(chosen.Found)
	if err != nil {
		chosen.Advice = err.Error()
	}
	return []doctor.Finding{
		doctor.Desktop(file.DesktopKeys), sound, pads, chosen,
		{Topic: "Mods", Found: content.ModsDir()}, {Topic: "Saves", Found: config.DataDir},
	}
}
