package ecs

import "reflect"

// queue holds one tick's events of one type. Events are never saved.
type queue[E any] struct{ events []E }

type clearer interface{ clear() }

func (q *queue[E]) clear() { q.events = q.events[:0] }

func queueOf[E any](w *World) *queue[E] {
	const roomAtFirst = 32
	known, ok := w.queues[reflect.TypeFor[E]()].(*queue[E])
	if !ok {
		known = &queue[E]{make([]E, 0, roomAtFirst)}
		w.queues[reflect.TypeFor[E]()] = known
		w.toClear = append(w.toClear, known)
	}
	return known
}

// ClearEvents empties every queue, for a new tick.
func (w *World) ClearEvents() {
	for _, queue := range w.toClear {
		queue.clear()
	}
}

// Events returns the events of type E since the last ClearEvents, oldest first.
func Events[E any](w *World) []E { return queueOf[E](w).events }

// Send lets a system queue events for those after it.
type Send[E any] struct{ queue *queue[E] }

func (s *Send[E]) bind(w *World)   { s.queue = queueOf[E](w) }
func (*Send[E]) declare(a *Access) { include(&a.Sends, reflect.TypeFor[E]()) }

// Push adds an event.
func (s Send[E]) Push(event E) { s.queue.events = append(s.queue.events, event) }

// Receive gives a system all of a tick's events of one type. It must run after every system that sends them.
type Receive[E any] struct{ queue *queue[E] }

func (r *Receive[E]) bind(w *World)   { r.queue = queueOf[E](w) }
func (*Receive[E]) declare(a *Access) { include(&a.Receives, reflect.TypeFor[E]()) }

// All returns the events, oldest first.
func (r Receive[E]) All() []E { return r.queue.events }

// Peek is Receive for a system that means to see only the events that have been sent so far.
type Peek[E any] struct{ Receive[E] }

func (*Peek[E]) declare(a *Access) { include(&a.Peeks, reflect.TypeFor[E]()) }
