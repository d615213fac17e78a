class Solution:
	# tabs, not spaces
	@staticmethod
	def index(routes):  # stop -> buses
		buses = {}
		for bus, stops in enumerate(routes):  # each bus
			for stop in stops: buses.setdefault(stop, []).append(bus)  # one line
		return buses

	def numBusesToDestination(self, routes, source, target):
		buses, stops = self.index(routes), [source]  # start
		take = lambda stop: buses.pop(stop, ())  # each stop once
		for rides in count():  # 0, 1, 2
			if target in stops: return rides  # arrived
			elif not stops: return -1  # stuck
			taken, stops = {bus for stop in stops for bus in take(stop)}, []  # buses here
			for bus in taken:
				stops += routes[bus]; routes[bus] = []  # each bus once
