//! A picture as pixels, to and from PNG.

use std::io::Cursor;
use std::ops::Range;

use crate::browser::looks::Area;
use crate::error::{Code, Result, ToolError};

pub type Rgb = [u8; 3];

#[derive(Default)]
pub struct Raster {
    pub width: usize,
    /// Row by row.
    pub pixels: Vec<Rgb>,
}

fn unreadable<E>(_: E) -> ToolError {
    ToolError::failed(Code::ReadFailed, "The screenshot was unreadable. Take another.")
}

impl Raster {
    pub fn decode(png: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, samples) = (reader.info().width as usize, reader.output_color_type().0.samples());
        let mut pixels = Vec::with_capacity(width * reader.info().height as usize);
        while let Some(row) = reader.next_row().map_err(unreadable)? {
            pixels.extend(
                row.data().chunks_exact(samples).map(|pixel| *pixel.first_chunk().unwrap_or(&[pixel[0]; 3])),
            );
        }
        Ok(Self { width, pixels })
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header().map_err(unreadable)?;
        writer.write_image_data(self.pixels.as_flattened()).map_err(unreadable)?;
        writer.finish().map_err(unreadable)?;
        Ok(png)
    }

    pub fn height(&self) -> usize {
        self.pixels.len().checked_div(self.width).unwrap_or(0)
    }

    pub fn get(&self, x: usize, y: usize) -> Option<Rgb> {
        self.pixels.get(y * self.width + x).copied().filter(|_| x < self.width)
    }

    /// The columns and the rows of an area, as far as the picture has them.
    pub fn span(&self, Area(x, y, width, height): Area) -> (Range<usize>, Range<usize>) {
        let within = |from: f64, size: f64, most: usize| {
            (from.round() as usize).min(most)..((from + size).round() as usize).min(most)
        };
        (within(x, width, self.width), within(y, height, self.height()))
    }

    pub fn fill(&mut self, area: Area, color: Rgb) {
        let (columns, rows) = self.span(area);
        for y in rows.filter(|_| !columns.is_empty()) {
            self.pixels[y * self.width..][columns.clone()].fill(color);
        }
    }

    /// Puts another picture's rows in from row `top` on, as far as they reach below the present end.
    pub fn continue_with(&mut self, strip: &Self, top: usize) {
        self.width = if self.pixels.is_empty() { strip.width } else { self.width };
        for y in self.height().saturating_sub(top)..strip.height() {
            self.pixels.extend((0..self.width).map(|x| strip.get(x, y).unwrap_or([255; 3])));
        }
    }
}
