package session

import (
	"time"

	"ttyrant/frontend/ui"
)

// How long a notice stays, counted from when it is first drawn.
const (
	noticeTime  = 2 * time.Second
	failureTime = 10 * time.Second
	// untilFixed is for the error in a mod that is being edited.
	untilFixed = time.Hour
)

// longestNotice is in bytes. It is more than a screen holds.
const longestNotice = 16 << 10

// notices is the message on the screen, and the console, which keeps each error after it has gone.
type notices struct {
	window  *window
	console ui.Console
	current ui.Notice
	// censor returns what the player may know of an error.
	censor func(error) error
	// ends is zero until the notice has been drawn.
	ends time.Time
}

func (n *notices) show(notice ui.Notice) {
	n.current, n.ends = notice, time.Time{}
	n.window.redraw()
}

// notify shows a message, unless an error is showing.
func (n *notices) notify(text string) {
	if !n.current.Failure {
		n.show(ui.Notice{Text: text})
	}
}

// log puts an error in the console only.
func (n *notices) log(err error) { n.console.Fail(n.censor(err)) }

// fail shows an error, if there is one, below any that has not been drawn yet.
func (n *notices) fail(err error) {
	if err == nil {
		return
	}
	err = n.censor(err)
	n.console.Fail(err)
	text := err.Error()
	if n.current.Failure && n.ends.IsZero() && n.current.Text != text && len(n.current.Text) < longestNotice {
		text = n.current.Text + "\n" + text
	}
	n.show(ui.Notice{Text: text, Failure: true})
}

// report shows an error, or else that all went well, in place of any earlier error.
func (n *notices) report(err error, success string) {
	n.show(ui.Notice{Text: success})
	n.fail(err)
}

func (n *notices) reloaded(err error, finding string) {
	n.report(err, "Reloaded")
	if err != nil {
		n.ends = n.window.now.Add(untilFixed)
	} else if finding != "" {
		n.show(ui.Notice{Text: "Reloaded, but: " + finding, Failure: true})
	}
}

// drawn starts the time of a notice that has now been seen.
func (n *notices) drawn() {
	now := n.window.now
	switch {
	case n.current.Text == "" || !n.ends.IsZero() || now.IsZero():
	case n.current.Failure:
		n.ends = now.Add(failureTime)
	default:
		n.ends = now.Add(noticeTime)
	}
}

func (n *notices) expire() {
	if !n.ends.IsZero() && !n.window.now.Before(n.ends) {
		n.show(ui.Notice{})
	}
}
