// Package gamepad reads game controllers: through evdev on Linux and XInput on Windows.
//
// A [Controller] has parts, and a [Part] has units, each [Unit] one raw value.
// A goroutine reads the hardware and filters nothing. Once a frame, [Hub.Update]
// takes one change from each unit's queue, applies dead zones and anti-jitter,
// and turns what moved into key events of package input.
package gamepad

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"ttyrant/frontend/input"
	"ttyrant/internal/crash"
)

// Controller is one device.
type Controller struct {
	// ID tells it from every other that is connected, also from one of the same kind.
	ID string
	// Name is what the device calls itself, without control characters.
	Name    string
	Parts   []*Part
	Rumbles bool

	keys degrees
}

// Options are fixed for the life of a Hub.
type Options struct {
	// OnConnect and OnDisconnect, if set, are called from Update.
	OnConnect, OnDisconnect func(*Controller)
	// Mappings say where the parts of some pads are, on Linux.
	Mappings Mappings
}

// Tuning is the settings that an Update applies.
type Tuning struct {
	// DeadZone is the share of a stick's travel that counts as rest, up to 0.9.
	DeadZone float32
	// InvertLook swaps up and down on the right stick.
	InvertLook bool
	// PollRate is how many times a second XInput is asked. At 0 it is DefaultPollRate.
	PollRate int
	// Ignore lets go of every key and presses none, as for a game that has lost the focus.
	Ignore bool
}

// DefaultPollRate is in hertz.
const DefaultPollRate = 250

// backend reads one system's hardware.
type backend interface {
	// run reports to the hub until its orders say to stop.
	run(*Hub)
	// poke makes run look at the orders. It does not wait, and is called with the hub locked.
	poke()
}

// orders go from the game's goroutine to the backend.
type orders struct {
	stop     bool
	pollRate int
	rumble   rumble
}

type rumble struct {
	on       *Controller // nil if none is asked for
	strength float32
	duration time.Duration
}

// motors returns the speeds of the heavy and the light motor. A light rumble is mostly the light one.
func (r rumble) motors() (heavy, light uint16) {
	return uint16(r.strength * r.strength * math.MaxUint16), uint16(r.strength * math.MaxUint16)
}

type plugging struct {
	controller *Controller
	in         bool
}

// Hub is every connected controller. Its methods are for the game's goroutine.
type Hub struct {
	options Options
	backend backend
	wake    nudge
	done    chan struct{}

	mutex    sync.Mutex
	orders   orders
	plugged  []plugging
	attached []*Controller // as the backend sees them, ahead of controllers
	reports  uint64

	controllers []*Controller
	inHand      *Controller
	keys        degrees
	events      []input.Event
}

// Open starts to look for controllers, on a goroutine of its own.
func Open(o Options) *Hub { return open(o, newBackend()) }

func open(o Options, b backend) *Hub {
	h := &Hub{
		options: o, backend: b, wake: make(nudge, 1), done: make(chan struct{}),
		events: make([]input.Event, 0, len(degrees{})),
	}
	crash.Go(func() {
		defer close(h.done)
		b.run(h)
	})
	return h
}

// Close stops the goroutine and any rumble, and releases the devices.
func (h *Hub) Close() {
	h.order(func(o *orders) { o.stop = true })
	<-h.done
}

// Wake is ready when an Update would have something to do, so that an idle game need not poll.
func (h *Hub) Wake() <-chan struct{} { return h.wake }

// Controllers lists what was connected at the last Update. Their units hold still until the next.
func (h *Hub) Controllers() []*Controller { return h.controllers }

// InHand returns the controller that was last used, or nil.
func (h *Hub) InHand() *Controller { return h.inHand }

// Rumble shakes the controller that was last used, if it can, with a strength from 0 to 1.
func (h *Hub) Rumble(strength float32, duration time.Duration) {
	if h.inHand != nil && h.inHand.Rumbles && strength > 0 && duration > 0 {
		h.order(func(o *orders) { o.rumble = rumble{h.inHand, min(strength, 1), duration} })
	}
}

func (h *Hub) order(change func(*orders)) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if !h.orders.stop {
		change(&h.orders)
		h.backend.poke()
	}
}

// Update brings the controllers up to date, and returns the keys that have changed,
// in a slice that the next Update reuses. All controllers press the same keys.
func (h *Hub) Update(now time.Time, t Tuning) []input.Event {
	h.announce(t.PollRate)

	more := false
	h.mutex.Lock()
	for _, c := range h.controllers {
		for _, p := range c.Parts {
			more = p.take() || more
		}
	}
	h.mutex.Unlock()

	var all degrees
	for _, c := range h.controllers {
		var keys degrees
		for _, p := range c.Parts {
			more = p.press(&keys, t) || more
		}
		if t.Ignore {
			keys = degrees{}
		}
		for i, degree := range keys {
			if degree > 0 && c.keys[i] == 0 {
				h.inHand = c
			}
			all[i] = max(all[i], degree)
		}
		c.keys = keys
	}
	if more {
		h.wake.poke()
	}
	return h.compare(now, &all)
}

// announce runs the callbacks, outside the lock so that they may use the hub.
func (h *Hub) announce(pollRate int) {
	h.mutex.Lock()
	plugged := h.plugged
	h.plugged, h.orders.pollRate = nil, pollRate
	h.mutex.Unlock()
	for _, p := range plugged {
		callback := h.options.OnConnect
		if p.in {
			h.controllers = append(h.controllers, p.controller)
		} else {
			h.controllers, callback = without(h.controllers, p.controller), h.options.OnDisconnect
		}
		if callback != nil {
			callback(p.controller)
		}
		if !p.in && h.inHand == p.controller {
			h.inHand = nil
		}
	}
}

func (h *Hub) compare(now time.Time, keys *degrees) []input.Event {
	h.events = h.events[:0]
	for i, degree := range keys {
		e := input.Event{At: now, Kind: input.Change, Key: input.PadA + input.Key(i), Tracked: true, Value: degree}
		switch was := h.keys[i]; {
		case degree == was:
			continue
		case was == 0:
			e.Kind = input.Press
		case degree == 0:
			e.Kind = input.Release
		}
		h.events = append(h.events, e)
	}
	h.keys = *keys
	return h.events
}

func without(list []*Controller, c *Controller) []*Controller {
	return slices.DeleteFunc(list, func(other *Controller) bool { return other == c })
}

// The rest is for the backend's goroutine.

// connect adds a controller, with a number after its id if that is taken.
func (h *Hub) connect(c *Controller) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	taken := func(other *Controller) bool { return other.ID == c.ID }
	for n, id := 2, c.ID; slices.ContainsFunc(h.attached, taken); n++ {
		c.ID = fmt.Sprintf("%s#%d", id, n)
	}
	h.attached = append(h.attached, c)
	h.plugged = append(h.plugged, plugging{c, true})
	h.wake.poke()
}

func (h *Hub) disconnect(c *Controller) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.attached = without(h.attached, c)
	h.plugged = append(h.plugged, plugging{c, false})
	h.wake.poke()
}

// report shares every staged value of c at once, so that no Update sees half of a stick.
func (h *Hub) report(c *Controller) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.reports++
	for _, p := range c.Parts {
		for i := range p.Units {
			if p.Units[i].publish(h.reports) {
				h.wake.poke()
			}
		}
	}
}

// takeOrders returns the standing orders, and a rumble only once.
func (h *Hub) takeOrders() orders {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	o := h.orders
	h.orders.rumble = rumble{}
	return o
}

// nudge wakes a goroutine that waits on it, now or when it next does.
type nudge chan struct{}

func (n nudge) poke() {
	select {
	case n <- struct{}{}:
	default:
	}
}
