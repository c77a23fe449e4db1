package main

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"

	"github.com/spf13/cobra"

	"ttyrant/app/export"
	"ttyrant/components"
)

// exportFlags are those of `replay --export`.
type exportFlags struct {
	path    string
	options export.Options
}

func (f *exportFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.path, "export", "", "write it to a new `FILE` that ends in .gif or .cast")
	flags.StringVar(&f.options.Size, "size", export.DefaultSize, "export at `COLSxROWS`")
	flags.Func("from", "export from a `TIME`, such as 75 or 1:15", func(word string) (err error) {
		f.options.From, err = parseTime(word)
		return err
	})
	flags.Func("to", "export up to a `TIME`", func(word string) (err error) {
		f.options.To, err = parseTime(word)
		if err == nil && f.options.To == 0 {
			return errors.New("want a time after the start")
		}
		return err
	})
}

func (*exportFlags) checkUnused(cmd *cobra.Command) error {
	for _, name := range []string{"size", "from", "to"} {
		if cmd.Flags().Changed(name) {
			return fmt.Errorf("--%s needs --export", name)
		}
	}
	return nil
}

// parseTime converts seconds, or minutes and seconds, to ticks.
func parseTime(word string) (int, error) {
	parts := regexp.MustCompile(`^(?:(\d{1,4}):)?(\d{1,5}(?:\.\d+)?)$`).FindStringSubmatch(word)
	if parts == nil {
		return 0, errors.New("want seconds, or minutes and seconds, such as 75 or 1:15")
	}
	minutes, _ := strconv.Atoi(parts[1]) // none is 0
	seconds, err := strconv.ParseFloat(parts[2], 64)
	return int(math.Round((float64(minutes)*60 + seconds) * components.TicksPerSecond)), err
}

func (f *exportFlags) run(cmd *cobra.Command, recording string, mods []string, seat int, display displayFlags) error {
	player, err := openRecording(cmd, recording, mods)
	if err != nil {
		return err
	}
	// An interrupted export removes its half of a file.
	interrupted, stop := untilSignal(cmd)
	defer stop()
	options := f.options
	options.Seat, options.Color, options.Graphics = seat, display["color"], display["graphics"]
	return export.Write(interrupted, player, f.path, options)
}
