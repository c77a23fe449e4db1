// Package weapon is the phase in which weapons fire and shots find their marks.
// A shot only queues an event.Hit; package combat decides what that does.
package weapon
