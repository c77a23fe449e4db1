package session

import (
	"fmt"
	"slices"
	"strings"

	"ttyrant/app/host"
	"ttyrant/app/record"
	"ttyrant/components"
	"ttyrant/frontend/ui"
	"ttyrant/game"
)

// recordingPages are the list of recordings, and what can be done with one.
type recordingPages struct {
	host     *host.Host
	window   *window
	menus    *menus
	notices  *notices
	watch    func(path string) error
	openLine func(*ui.Console)
	export   exportPages

	folder  record.Folder
	entries []record.Entry
}

func (r *recordingPages) item() ui.Item {
	return ui.Item{Label: "Recordings", Help: "Watch, keep or export your last runs.", Choose: func() { r.openAt("") }}
}

// openAt opens the list, at the recording with some path if there is one.
func (r *recordingPages) openAt(path string) {
	r.folder = r.host.Recordings()
	r.entries = r.folder.List()
	r.menus.open(r.listPage).Select(max(slices.IndexFunc(r.entries, func(e record.Entry) bool { return e.Path == path }), 0))
}

func (r *recordingPages) listPage() page {
	p := page{Title: "Recordings", Width: 72}
	for i, entry := range r.entries {
		item := ui.Item{
			Label: titleOf(entry), Help: keepingOf(entry), Faint: entry.Err != nil,
			Value:  fmt.Sprintf("%-11s %s", resultOf(entry), entry.Time.Local().Format("_2 Jan 15:04")),
			Choose: func() { r.openOne(i) },
		}
		if entry.Err != nil {
			item.Help = problemOf(entry)
		} else if !entry.Automatic {
			item.Label = "★ " + item.Label
			item.Help = entry.Level + ". " + item.Help
		}
		p.Items = append(p.Items, item)
	}
	if len(p.Items) == 0 {
		p.Text = "Nothing is recorded yet. Each level that you play comes here, while Record runs is on in Settings, Comfort."
	}
	p.Items = append(p.Items, r.menus.backItem())
	return p
}

func titleOf(entry record.Entry) string {
	if entry.Automatic && entry.Level != "" {
		return entry.Level
	}
	return entry.Name()
}

// resultOf returns how a recording ends and how long it is, or in a word or two why it cannot be played.
func resultOf(entry record.Entry) string {
	outcome := "quit"
	switch {
	case entry.OtherRules:
		return "other rules"
	case entry.Err != nil:
		return "damaged"
	case entry.Outcome == game.Won:
		outcome = "won"
	case entry.Outcome == game.Dead:
		outcome = "died"
	}
	return fmt.Sprintf("%-4s %6s", outcome, game.ClockTime(components.Ticks(entry.Ticks)))
}

func problemOf(entry record.Entry) string {
	text := entry.Err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func keepingOf(entry record.Entry) string {
	if entry.Automatic {
		return fmt.Sprintf("Only the last %d stay. Name this one to keep it.", record.MostAutomatic)
	}
	return "It is kept until you delete it."
}

func (r *recordingPages) openOne(index int) {
	naming := false
	r.menus.open(func() page {
		entry := r.entries[index]
		p := page{Title: titleOf(entry), Width: 56, Footnote: keepingOf(entry)}
		naming = naming && r.window.typing
		switch {
		case naming:
			p.Text = "Type a name, and press Enter."
		case entry.Err != nil:
			p.Text = problemOf(entry)
		default:
			result := strings.Fields(resultOf(entry))
			p.Text = strings.Join(slices.Concat([]string{entry.Level}, result, []string{entry.Time.Local().Format("2 Jan 2006 15:04")}), " · ")
		}
		if entry.Err == nil {
			p.Items = append(p.Items,
				ui.Item{Label: "Watch", Choose: func() { r.notices.fail(r.watch(entry.Path)) }},
				ui.Item{Label: "Export", Help: "A GIF or an asciicast, to pass on.", Choose: func() { r.export.open(entry) }},
			)
		}
		askName := func() {
			r.openLine(&ui.Console{Complete: completeNothing, Run: func(name string) error {
				r.name(index, name)
				return nil
			}})
			naming = true
		}
		p.Items = append(p.Items,
			ui.Item{Label: "Name and keep", Choose: askName},
			ui.Item{Label: "Delete", Choose: func() { r.askDelete(index) }},
			r.menus.backItem(),
		)
		return p
	})
}

func (r *recordingPages) name(index int, name string) {
	named, err := r.folder.Name(r.entries[index], name)
	r.entries[index] = named
	r.notices.report(err, "Kept")
}

func (r *recordingPages) askDelete(index int) {
	entry := r.entries[index]
	r.menus.ask(titleOf(entry), "Delete this recording for good?", "Keep it", "Delete it", func() {
		err := r.folder.Delete(entry)
		r.notices.report(err, "Deleted")
		if err == nil {
			r.menus.close() // its own page, before the entry goes
			r.entries = slices.Delete(r.entries, index, index+1)
		}
	})
}
