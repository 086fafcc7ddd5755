package linear

// Perceptron trains [Weights] for structured prediction. Decode each example
// with [Perceptron.Weights], make any update, and call [Perceptron.Tick]; in
// the end keep [Perceptron.Average]. The zero value is ready to use.
type Perceptron struct {
	weights Weights
	ticks   float64
	late    []float64 // by id: each change times the ticks that it missed
}

// Weights returns the current weights, which later updates change in place.
func (p *Perceptron) Weights() *Weights { return &p.weights }

// Add adds to one weight.
func (p *Perceptron) Add(key Key, change float64) {
	e := p.weights.entry(key)
	for int(e.id) >= len(p.late) {
		p.late = append(p.late, 0)
	}
	e.weight += float32(change)
	p.late[e.id] += p.ticks * change
}

// Update adds scale × v to the weights.
func (p *Perceptron) Update(v Vector, scale float64) {
	for _, f := range v {
		p.Add(f.Key, scale*f.Value)
	}
}

// UpdateKeys adds change to the weight of each key.
func (p *Perceptron) UpdateKeys(keys []Key, change float64) {
	for _, key := range keys {
		p.Add(key, change)
	}
}

// Tick ends an example, whether or not it led to an update.
func (p *Perceptron) Tick() { p.ticks++ }

// Average returns the mean of the weights at each tick. Training may go on.
func (p *Perceptron) Average() *Weights {
	average := p.weights.Clone()
	for i := range average.table.slots {
		if s := &average.table.slots[i]; s.key != 0 && int(s.value.id) < len(p.late) {
			s.value.weight -= float32(p.late[s.value.id] / max(p.ticks, 1))
		}
	}
	return average
}
