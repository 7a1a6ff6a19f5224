# What the bundled templates, guides and scripts say on a site whose readers book the publisher's
# own cards. Whole phrases are replaced, the longest first, and keep a capital.
to rent or buy: to book
rent or buy: book
should i rent: should I book
to rent: to book
you rent: you book
rent the: book the
rent both: book both
rent it: book it
rents for: costs
rents it: offers it
rented: booked
renting: booking
rental offers: rates
median rent: rate
median rents: rates
at median rents: at these rates
at median rents of: at the rates of
rents are medians: rates are
rents are on-demand medians unless labelled, most of them: rates are
median on-demand rents: these rates
rent: rate
rents: rates
at the median: at that rate
no listed provider rents it: it has no rate here
