package session

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"ttyrant/app/export"
	"ttyrant/app/host"
	"ttyrant/app/record"
	"ttyrant/components"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/internal/crash"
	"ttyrant/internal/userfile"
)

const (
	// usualClip is the seconds at the end of a recording that are offered first.
	usualClip     = 15
	progressEvery = 100 * time.Millisecond
)

// exportPages choose what to export of a recording, and follow the export, which has a goroutine of its own.
type exportPages struct {
	host    *host.Host
	menus   *menus
	notices *notices
	// job is nil unless one is under way.
	job *exportJob
}

type exportJob struct {
	path    string
	menu    *menu
	percent atomic.Int32
	stop    context.CancelFunc
	result  chan error
}

func (e *exportPages) open(entry record.Entry) {
	names, endings := []string{"GIF", "asciicast"}, []string{export.GIF, export.Asciicast}
	sizes := []string{export.DefaultSize, "100x30", "120x36", "160x48"}
	length := max((entry.Ticks+components.TicksPerSecond-1)/components.TicksPerSecond, 1)
	format, size, from, to := 0, 0, max(length-usualClip, 0), length
	moment := func(label string, second int, adjust func(steps int)) ui.Item {
		ticks := min(second*components.TicksPerSecond, entry.Ticks)
		return ui.Item{Label: label, Value: game.ClockTime(components.Ticks(ticks)), Steps: length, At: second, Adjust: adjust}
	}
	start := func() {
		path := userfile.FreeName(filepath.Join(filepath.Dir(entry.Path), entry.Name()), endings[format])
		e.start(entry, path, export.Options{Size: sizes[size], From: from * components.TicksPerSecond, To: to * components.TicksPerSecond})
	}
	e.menus.open(func() page {
		return page{Title: "Export", Width: 56, Footnote: "Left and right change it.", Items: []ui.Item{
			{Label: "Start", Help: "Writes a new file beside the recording.", Choose: start},
			choiceItem("Format", names, &format),
			choiceItem("Size", sizes, &size),
			moment("From", from, func(steps int) {
				from = min(max(from+steps, 0), length-1)
				to = max(to, from+1)
			}),
			moment("To", to, func(steps int) {
				to = min(max(to+steps, 1), length)
				from = min(from, to-1)
			}),
			e.menus.backItem(),
		}}
	})
}

// choiceItem steps round some choices.
func choiceItem(label string, choices []string, chosen *int) ui.Item {
	return ui.Item{Label: label, Value: choices[*chosen], Adjust: func(steps int) {
		*chosen = (*chosen + steps%len(choices) + len(choices)) % len(choices)
	}}
}

func (e *exportPages) start(entry record.Entry, path string, options export.Options) {
	e.cancel()
	ctx, stop := context.WithCancel(context.Background())
	job := &exportJob{path: path, stop: stop, result: make(chan error, 1)}
	options.Progress = func(percent int) { job.percent.Store(int32(percent)) }
	crash.Handler(func(err error) { job.result <- err }).Go(func() {
		player, err := record.Open(entry.Path, e.host.PackFor)
		if err == nil {
			err = export.Write(ctx, player, path, options)
		}
		job.result <- err
	})
	e.job = job
	job.menu = e.menus.open(func() page {
		const width = 30
		percent := int(job.percent.Load())
		done := percent * width / 100
		bar := strings.Repeat("█", done) + strings.Repeat("░", width-done)
		return page{Title: "Exporting", Width: 56, Text: fmt.Sprintf("%s %d%%", bar, percent), Items: []ui.Item{{Label: "Cancel", Choose: e.menus.close}}}
	})
}

// follow shows how the export goes, and cancels it once its page has been closed.
func (e *exportPages) follow() {
	job := e.job
	switch {
	case job == nil:
	case !slices.Contains(e.menus.stack, job.menu):
		e.cancel()
	case len(job.result) > 0 && e.menus.top() == job.menu:
		e.job = nil
		job.stop()
		e.menus.close()
		e.notices.fail(e.showResult(job.path, <-job.result))
	default:
		e.menus.refresh()
	}
}

func (e *exportPages) showResult(path string, err error) error {
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	text := fmt.Sprintf("%s (%.1f MB) is in\n%s", filepath.Base(path), float64(info.Size())/(1<<20), filepath.Dir(path))
	e.menus.show(page{Title: "Exported", Width: 72, Text: text, Items: []ui.Item{e.menus.backItem()}})
	return nil
}

// cancel ends any export, and waits until it has removed its half of a file.
func (e *exportPages) cancel() {
	if e.job != nil {
		e.job.stop()
		<-e.job.result //nolint:errcheck // it only says that the export was stopped
		e.job = nil
	}
}
